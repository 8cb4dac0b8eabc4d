#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "platform/file.hpp"

namespace accrue::io {

/// Where an Input's bytes come from. Its functions mean what the Input's do.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  virtual std::size_t read(std::span<char> buffer) = 0;
  [[nodiscard]] virtual bool would_wait() const { return false; }
  [[nodiscard]] virtual std::optional<std::uint64_t> plain_size() const { return std::nullopt; }
  [[nodiscard]] virtual const platform::File* file() const { return nullptr; }
};

/// Bytes to be read in order, and what messages call them. `open_input` makes one of a file.
class Input {
 public:
  Input(std::unique_ptr<Source> source, std::string name, std::string origin = {});

  /// Reads `text`, which must outlive the object.
  [[nodiscard]] static Input from_memory(std::string_view text, std::string name = "input");

  /// Reads what is ready, waiting only if nothing is. Returns 0 at the end.
  /// Throws IoError, or InputError for compressed data that is truncated or damaged.
  std::size_t read(std::span<char> buffer);

  /// The next `size` bytes, or all that are left, without taking them. Throws as `read` does.
  std::string_view peek(std::size_t size);

  /// Whether `read` would have to wait for a pipe or a terminal.
  [[nodiscard]] bool would_wait() const { return peeked_.empty() && source_->would_wait(); }

  /// The size of a regular file that is not compressed.
  [[nodiscard]] std::optional<std::uint64_t> plain_size() const { return source_->plain_size(); }
  /// Null unless the bytes come straight from a file.
  [[nodiscard]] const platform::File* file() const { return source_->file(); }

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The full path of the file, or "-". Empty if the bytes come from no file.
  [[nodiscard]] const std::string& origin() const { return origin_; }

 private:
  std::unique_ptr<Source> source_;
  std::string name_;
  std::string origin_;
  std::string peeked_;
};

}  // namespace accrue::io
