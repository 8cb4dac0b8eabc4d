#include <algorithm>

#include "practice/problems/rectangles/rectangles.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::rectangles {

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size())
    throw Complaint("input.no-query", number, "M", given.queries.size());
  const Box box = given.queries[number - 1];
  const auto table = table_of(given.grid);
  const SumAt sum = [&](std::int64_t rows, std::int64_t columns) {
    return table.sum({0, rows}, {0, columns});
  };

  page.heading("rectangles.question", number, span_of(box.rows.begin + 1, box.rows.end),
               span_of(box.columns.begin + 1, box.columns.end));
  page.show(box_figure(given.grid, box, [&](std::int64_t row, std::int64_t column) {
    return std::to_string(given.grid(row, column));
  }));

  page.heading("rectangles.table-heading");
  page.say("rectangles.table");
  page.show("S[r][c] = A[r][c] + S[r-1][c] + S[r][c-1] - S[r-1][c-1]");
  page.show(corners_figure(given.grid, box, sum));

  page.heading("rectangles.corners-heading");
  page.say("rectangles.corners");
  show_four_corners(box, sum, "rectangles.noun", page);
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

}  // namespace accrue::practice::rectangles
