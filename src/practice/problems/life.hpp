#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "accrue/prefix/summed_area.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::life {

inline constexpr std::int64_t kJudgeSide = 100;
inline constexpr std::int64_t kJudgeSteps = 300;

/// The cells of a whole window, which is also the judge's limit on a and b.
[[nodiscard]] constexpr std::int64_t window_cells(std::int64_t range) {
  return (2 * range + 1) * (2 * range + 1);
}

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

  [[nodiscard]] std::int64_t rows() const { return std::ssize(board); }
  [[nodiscard]] std::int64_t columns() const { return std::ssize(board.front()); }
};

[[nodiscard]] Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution);
[[nodiscard]] std::string write_case(const Case& given);
[[nodiscard]] std::string write_board(const Board& board);

// The textbook method.
[[nodiscard]] SummedArea<int> live_cells(const Board& board);
[[nodiscard]] int neighbours(const SummedArea<int>& live, const Case& given, bool alive,
                             std::int64_t row, std::int64_t column);
[[nodiscard]] bool lives_on(const Case& given, bool alive, int count);
[[nodiscard]] Board board_after(const Case& given, std::int64_t steps);

[[nodiscard]] Case worst_case(std::int64_t divisor, runtime::Random& random);
[[nodiscard]] std::vector<Mistake> known_mistakes();
[[nodiscard]] Description describe_case(const Case& given);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::life
