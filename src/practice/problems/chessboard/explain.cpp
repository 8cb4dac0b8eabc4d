#include "practice/problems/chessboard/chessboard.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::chessboard {

void explain_case(const Case& given, const Focus&, Page& page) {
  const auto differing = differences(given);
  const auto [square, repainted] = best_square(differing, given.side);
  const Grid shape{given.rows(), given.columns()};
  const SumAt sum = [&](std::int64_t rows, std::int64_t columns) {
    return differing.sum({0, rows}, {0, columns});
  };

  page.heading("chessboard.question", given.side);
  page.heading("chessboard.marks-heading");
  page.say("chessboard.marks", span_of(square.rows.begin + 1, square.rows.end),
           span_of(square.columns.begin + 1, square.columns.end));
  page.show(box_figure(shape, square, [&](std::int64_t row, std::int64_t column) {
    return given.differs(row, column) ? "1" : "0";
  }));

  page.heading("chessboard.table-heading");
  page.say("chessboard.table");
  page.show(corners_figure(shape, square, sum));
  show_four_corners(square, sum, "chessboard.noun", page);

  const std::int64_t marks = differing.sum(square.rows, square.columns);
  page.heading("chessboard.other-heading");
  page.say("chessboard.other");
  page.show(fmt::format("min(D, K * K - D) = min({}, {}) = {}", marks,
                        given.side * given.side - marks, repainted));
}

}  // namespace accrue::practice::chessboard
