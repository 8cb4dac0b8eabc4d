#pragma once

#include <string_view>

#include "platform/console.hpp"

namespace accrue::cli {

using platform::catch_interrupts;
using platform::is_terminal;
using platform::Stream;
using platform::terminal_size;
using platform::TerminalSize;

/// Whether standard output is a terminal that shows colour, and NO_COLOR does not forbid it.
[[nodiscard]] bool use_colour();

/// Writes to standard error at once. A failure is ignored, as there is nowhere to report it.
void print_to_error(std::string_view text);

/// Writes "accrue: `remark`" to standard error, as one line whatever it holds.
void print_remark(std::string_view remark);

}  // namespace accrue::cli
