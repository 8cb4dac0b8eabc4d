#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace accrue {

/// The base of everything that accrue throws. `what()` is one line, fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file or an argument is malformed, or asks for something that has no meaning.
class InputError : public Error {
 public:
  using Error::Error;

  /// Reads as "FILE:LINE: problem", with lines counted from 1.
  InputError(std::string_view file, std::uint64_t line, std::string_view problem)
      : Error(std::string(file) + ':' + std::to_string(line) + ": " + std::string(problem)) {}
};

/// The job is well formed, but passes a stated limit or the memory allowed.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// The operating system would not open, read or write a file.
class IoError : public Error {
 public:
  /// Reads as "what failed: the system's reason".
  IoError(std::string_view failed, std::error_code code)
      : Error(std::string(failed) + ": " + code.message()), code_(code) {}

  [[nodiscard]] std::error_code code() const noexcept { return code_; }

 private:
  std::error_code code_;
};

/// The job stopped because `Execution::cancel` was set.
class Cancelled : public Error {
 public:
  Cancelled() : Error("interrupted") {}
};

}  // namespace accrue
