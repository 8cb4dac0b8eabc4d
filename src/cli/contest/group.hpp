#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

/// PROBLEM, by name or number.
[[nodiscard]] Option problem_option();

}  // namespace accrue::cli
