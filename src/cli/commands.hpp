#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

// contest

// life

// count
Command count_command();

// tile
Command tile_command();
Command recurrence_command();

Command info_command();

}  // namespace accrue::cli
