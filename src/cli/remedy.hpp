#pragma once

#include <string>

#include "accrue/error.hpp"

namespace accrue::cli {

/// The error's message, followed by the option that would get past its cause, if one would.
[[nodiscard]] std::string with_remedy(const Error& error);

}  // namespace accrue::cli
