#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

#include "accrue/error.hpp"

namespace accrue::io {

/// Throws IoError "cannot `verb` `name`: reason", with the reason that `errno` holds.
[[noreturn]] inline void throw_system_error(std::string_view verb, std::string_view name) {
  const std::error_code reason(errno, std::generic_category());
  throw IoError("cannot " + std::string(verb) + ' ' + std::string(name), reason);
}

}  // namespace accrue::io
