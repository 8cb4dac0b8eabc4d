#pragma once

#include <string>

#include "accrue/error.hpp"
#include "cli/options.hpp"

namespace accrue::cli {

/// The line that tells the user of `error`, with the option that would help if there is one.
[[nodiscard]] std::string worded(const Error& error, Language language);

}  // namespace accrue::cli
