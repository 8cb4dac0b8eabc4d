#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "contest/problem.hpp"

namespace accrue::contest::life {

/// Rows of `*` for a live cell and `.` for an empty one.
using Board = std::vector<std::string>;

/// With n live cells within `range` of a cell, a live cell stays if a <= n <= b, and an empty one
/// is born if a < n <= b. Nothing lives off the board.
struct Case {
  Board board;
  std::int64_t steps = 1;
  std::int64_t range = 1;
  std::int64_t a = 0;
  std::int64_t b = 0;
};

[[nodiscard]] Case read_case(io::TextReader& input, const Execution& execution);

/// The board after the last step, by the life engine. Throws LimitError if both the range and the
/// board pass its reach of 500 cells.
[[nodiscard]] Board solve(const Case& given, const Execution& execution);

[[nodiscard]] Problem problem();

}  // namespace accrue::contest::life
