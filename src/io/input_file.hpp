#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace accrue::io {

/// The bytes of a file, unpacked if it is gzip or bgzip. A name is only ever a local path.
class InputFile {
 public:
  /// "-" is standard input. Throws IoError.
  explicit InputFile(const std::filesystem::path& path);

  /// Reads `text`, which must outlive the object, and calls it `name` in messages.
  [[nodiscard]] static InputFile from_memory(std::string_view text, std::string name = "input");

  /// Reads what is ready, waiting only if nothing is. Returns 0 at the end.
  /// Throws IoError, or InputError for a truncated or damaged gzip file.
  std::size_t read(std::span<char> buffer);

  /// The next `size` bytes, or all that are left, without taking them. Throws as `read` does.
  std::string_view peek(std::size_t size);

  /// The size of a regular file that is not gzip. Such a file can be mapped by `descriptor()`.
  [[nodiscard]] std::optional<std::uint64_t> plain_size() const;
  [[nodiscard]] int descriptor() const;

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  struct Stream;
  struct Close {
    void operator()(Stream* stream) const;
  };

  InputFile() = default;
  std::size_t read_fresh(std::span<char> buffer);
  std::size_t read_gzip(std::span<char> buffer);
  std::size_t read_plain(std::span<char> buffer);

  std::string name_;
  std::unique_ptr<Stream, Close> stream_;
  std::string_view memory_;
  std::string peeked_;
};

}  // namespace accrue::io
