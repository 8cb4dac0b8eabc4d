#pragma once

#include <ostream>

#include "practice/problems/letters.hpp"
#include "practice/problems/life.hpp"
#include "practice/problems/trominoes.hpp"

namespace accrue::practice {

/// Reads a case of a problem of the course, which may pass the judge's limits, and writes its
/// answer: by the fastest method that there is for it.
/// Throws InputError with file and line, before it writes anything.
void solve_text(const Problem& problem, io::TextReader& input, std::ostream& out,
                const Execution& execution);

namespace letters {
/// The answer to each query, by the count engine.
[[nodiscard]] Answers solve(io::TextReader& input, runtime::MemoryBudget& budget,
                            const Execution& execution);
}  // namespace letters

namespace life {
inline constexpr std::int64_t kLongestTableSide = 255;
/// The board after the last step. Neither side is over kLongestTableSide. O(cells * steps).
[[nodiscard]] Board solve_by_table(const Case& given, const Execution& execution);
/// The same by that or by the life engine, whichever suits. Throws LimitError if both the range and
/// the board pass its reach of 500 cells.
[[nodiscard]] Board solve(const Case& given, const Execution& execution);
}  // namespace life

namespace trominoes {
/// By the power of a transfer matrix, which is derived from the two shapes. O(log width).
[[nodiscard]] std::uint64_t solve(const Case& given, const Execution& execution);
}  // namespace trominoes

}  // namespace accrue::practice
