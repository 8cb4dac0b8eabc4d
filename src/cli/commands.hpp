#pragma once

#include "cli/command.hpp"

namespace accrue::cli {

// contest

// life

// count

// tile

Command info_command();

}  // namespace accrue::cli
