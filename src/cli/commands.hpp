#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

Command solve_command();

Command life_command();

// count
Command count_command();

// tile
Command tile_command();
Command recurrence_command();

Command info_command();

}  // namespace accrue::cli
