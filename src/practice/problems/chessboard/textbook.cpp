// Mark the cells that differ from one chessboard, and sum the marks in each square. The cells that
// differ from the other chessboard are just the rest.

#include <algorithm>

#include "practice/problems/chessboard/chessboard.hpp"

namespace accrue::practice::chessboard {

SummedArea<std::int32_t> differences(const Case& given) {
  return {given.rows(), given.columns(),
          [&](std::int64_t row, std::int64_t column) { return given.differs(row, column); }};
}

Choice best_square(const SummedArea<std::int32_t>& differing, std::int64_t side) {
  const auto cells = static_cast<std::int32_t>(side * side);
  Choice best{.repainted = INT32_MAX};
  for (Range rows{0, side}; rows.end <= differing.rows(); ++rows.begin, ++rows.end) {
    for (Range columns{0, side}; columns.end <= differing.columns();
         ++columns.begin, ++columns.end) {
      const std::int32_t marks = differing.sum(rows, columns);
      const std::int32_t repainted = std::min(marks, cells - marks);
      if (repainted < best.repainted) best = {{rows, columns}, repainted};
    }
  }
  return best;
}

std::string textbook_output(const Case& given) {
  return line_of({best_square(differences(given), given.side).repainted});
}

}  // namespace accrue::practice::chessboard
