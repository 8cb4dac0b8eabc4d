#pragma once

#include <string_view>

namespace accrue::cli {

enum class Stream { kInput = 0, kOutput = 1, kError = 2 };

[[nodiscard]] bool is_terminal(Stream stream);

/// Whether standard output is a terminal that shows colour, and NO_COLOR does not forbid it.
[[nodiscard]] bool use_colour();

struct TerminalSize {
  int columns = 80;
  int rows = 24;
};

[[nodiscard]] TerminalSize terminal_size(Stream stream);

/// Writes to standard error at once. A failure is ignored, as there is nowhere to report it.
void print_to_error(std::string_view text);

/// Writes "accrue: `remark`" to standard error, as one line whatever it holds.
void print_remark(std::string_view remark);

}  // namespace accrue::cli
