#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::platform {

/// Reads "cannot `verb` `name`: reason", and keeps the name for those who word it anew.
class FileError : public IoError {
 public:
  FileError(std::string_view verb, std::string_view name, std::error_code reason)
      : IoError("cannot " + std::string(verb) + ' ' + std::string(name), reason), name_(name) {}

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
};

/// Throws FileError, with the reason that `errno` holds.
[[noreturn]] inline void throw_system_error(std::string_view verb, std::string_view name) {
  throw FileError(verb, name, {errno, std::generic_category()});
}

/// An open file, pipe or device, closed with the object. Every call may throw FileError.
class File {
 public:
  File() = default;
  /// Takes over the system's `handle`. Messages call the file `name`.
  File(std::intptr_t handle, std::string name) : handle_(handle), name_(std::move(name)) {}
  File(File&& other) noexcept
      : handle_(std::exchange(other.handle_, -1)),
        name_(std::move(other.name_)),
        position_(other.position_) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(name_, other.name_);
    std::swap(position_, other.position_);
    return *this;
  }
  ~File();

  /// "-" is standard input.
  [[nodiscard]] static File open_to_read(const std::filesystem::path& path, std::string name);
  /// A file with no name in the temporary folder, which vanishes with the object or the process.
  [[nodiscard]] static File make_scratch();

  /// Reads what is ready, waiting only if nothing is. Returns 0 at the end.
  std::size_t read(std::span<char> bytes);
  /// Whether `read` would have to wait for a pipe or a terminal.
  [[nodiscard]] bool would_wait() const;
  /// Fills `bytes`, unless the file ends first, and returns how many it read. Thread-safe.
  std::size_t read_at(std::uint64_t offset, std::span<char> bytes) const;

  void write(std::string_view bytes);
  void write_at(std::uint64_t offset, std::string_view bytes);

  /// Nothing unless it is a regular file.
  [[nodiscard]] std::optional<std::uint64_t> size() const;
  [[nodiscard]] std::intptr_t handle() const { return handle_; }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::intptr_t handle_ = -1;
  std::string name_;
  /// Where `read` and `write` go on, on a system whose `read_at` moves the file's own position.
  std::optional<std::uint64_t> position_;
};

/// Whether writing `output` would replace or spoil the regular file `other`, under any name or
/// link, and whether it exists yet or not. As `other`, "-" is standard input.
[[nodiscard]] bool is_same_file(const std::filesystem::path& output,
                                const std::filesystem::path& other);

/// Whether `path`, as an output, stands for a stream that the process was given, as "-" and
/// /dev/fd/3 do.
[[nodiscard]] bool names_a_stream(const std::filesystem::path& path);

/// Whether `path` is "-" or another name for standard output.
[[nodiscard]] bool is_standard_output(const std::filesystem::path& path);

/// The file at the end of the links that `path` names, with a folder. It need not exist yet.
[[nodiscard]] std::filesystem::path behind_links(std::filesystem::path path);

/// Throws FileError unless `path` can be opened to read. It is not opened, since a pipe would
/// notice.
void require_readable(const std::filesystem::path& path);

/// Whether it is a regular file that this process may run.
[[nodiscard]] bool is_executable(const std::filesystem::path& path);

/// Makes an empty file, unless the name is taken. Throws FileError for any other failure.
[[nodiscard]] bool make_if_free(const std::filesystem::path& path);

}  // namespace accrue::platform
