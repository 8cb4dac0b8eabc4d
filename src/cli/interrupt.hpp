#pragma once
// LEGACY
#include "cli/terminal.hpp"
