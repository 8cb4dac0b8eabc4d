#pragma once

#include <ostream>
#include <vector>

#include "practice/problems/letters.hpp"
#include "practice/problems/life.hpp"
#include "practice/problems/trominoes.hpp"

namespace accrue::practice {

/// Reads a case of a problem of the course, which may pass the judge's limits, and writes its
/// answer: by the engine that the problem grew into if there is one, or else by the textbook
/// method. Throws InputError with file and line, before it writes anything.
void solve_text(const Problem& problem, io::TextReader& input, std::ostream& out,
                const Execution& execution);

namespace letters {
/// The answer to each query, by the count engine.
[[nodiscard]] std::vector<std::uint64_t> solve(const Case& given, const Execution& execution);
}  // namespace letters

namespace life {
/// The board after the last step, by the life engine. Throws LimitError if both the range and the
/// board pass its reach of 500 cells.
[[nodiscard]] Board solve(const Case& given, const Execution& execution);
}  // namespace life

namespace trominoes {
/// By the tile engine, which derives the recurrence from the two shapes.
[[nodiscard]] std::uint64_t solve(const Case& given, const Execution& execution);
}  // namespace trominoes

}  // namespace accrue::practice
