#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

Command solve_command();
Command practice_command();
Command life_command();
Command count_command();
Command tile_command();
Command recurrence_command();
Command info_command();

}  // namespace accrue::cli
