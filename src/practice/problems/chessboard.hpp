#pragma once

#include "accrue/prefix/summed_area.hpp"
#include "practice/common/numbers.hpp"
#include "practice/common/shrinker.hpp"
#include "practice/problem.hpp"

namespace accrue::practice::chessboard {

inline constexpr std::int64_t kJudgeSide = 2000;

/// How few cells must be repainted so that some square of this `side` is a chessboard?
struct Case {
  /// Rows of `B` and `W`.
  std::vector<std::string> board;
  std::int64_t side = 1;

  [[nodiscard]] std::int64_t rows() const { return std::ssize(board); }
  [[nodiscard]] std::int64_t columns() const { return std::ssize(board.front()); }

  /// Whether a cell is not as on the chessboard whose first cell is black.
  [[nodiscard]] bool differs(std::int64_t row, std::int64_t column) const {
    return (board[row][column] == 'B') != ((row + column) % 2 == 0);
  }
};

/// A square, and the cells to repaint in it.
struct Choice {
  Box square;
  std::int32_t repainted = 0;
};

[[nodiscard]] SummedArea<std::int32_t> differences(const Case& given);
/// The first of the best squares, in reading order.
[[nodiscard]] Choice best_square(const SummedArea<std::int32_t>& differing, std::int64_t side);

[[nodiscard]] Problem problem();

}  // namespace accrue::practice::chessboard
