#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

// contest

// life

// count

// tile
Command tile_command();
Command recurrence_command();

Command info_command();

}  // namespace accrue::cli
