// Reads all the numbers of a piece of text at once, since reading is most of the work of a problem.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "accrue/execution.hpp"

namespace accrue::practice {

/// A plain number is digits, with or without a minus sign, between spaces, tabs or newlines.
struct NumberScan {
  static constexpr std::size_t kMostBytes = 4096;
  /// Stands for a number that does not fit in 32 bits, or has over 15 digits.
  static constexpr std::int32_t kTooLong = INT32_MIN;

  /// How much the text holds up to the end of a line.
  struct Line {
    /// With the newline.
    std::uint16_t bytes;
    std::uint16_t numbers;
    /// Bytes that are neither blank nor part of a plain number. Numbers beside one mean nothing.
    std::uint16_t strays;
  };

  std::size_t line_count;
  /// Entry 0 is zeros. The last, entry `line_count`, is for whatever follows the last newline.
  std::array<Line, kMostBytes + 2> lines;
  std::array<std::int32_t, kMostBytes / 2> numbers;
};

/// `text` has at most kMostBytes.
using ScanNumbers = void (*)(std::string_view text, NumberScan& scan);
[[nodiscard]] ScanNumbers number_scanner(const Execution& execution);

}  // namespace accrue::practice
