#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include "accrue/error.hpp"

namespace accrue::io {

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

/// Compressed data that is cut short or damaged.
class DamagedData : public InputError {
  using InputError::InputError;
};

/// An output whose name is that of another file of the job, or promises another format.
class BadOutputName : public InputError {
  using InputError::InputError;
};

}  // namespace accrue::io
