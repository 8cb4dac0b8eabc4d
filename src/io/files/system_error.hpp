#pragma once
// LEGACY
#include "platform/file.hpp"
namespace accrue::io {
using platform::throw_system_error;
}
