#pragma once

#include <string_view>

#include "platform/console.hpp"

namespace accrue::cli {

using platform::catch_interrupts;
using platform::is_terminal;
using platform::print_to_error;
using platform::Stream;
using platform::terminal_size;
using platform::TerminalSize;

/// Whether standard output is a terminal that shows colour, and NO_COLOR does not forbid it.
[[nodiscard]] bool use_colour();

/// Writes "accrue: `remark`" to standard error, as one line whatever it holds.
void print_remark(std::string_view remark);

}  // namespace accrue::cli
