#pragma once

#include <string>

#include "cli/command.hpp"

namespace accrue::cli {

/// The man page of the whole program, in roff.
[[nodiscard]] std::string man_page(const Command& root);

/// A bash script that completes commands, options and their choices.
[[nodiscard]] std::string bash_completion(const Command& root);

}  // namespace accrue::cli
