#pragma once
// LEGACY
#include "cli/command.hpp"
