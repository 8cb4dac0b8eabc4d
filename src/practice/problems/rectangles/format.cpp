#include "practice/common/fields.hpp"
#include "practice/problems/rectangles/rectangles.hpp"

namespace accrue::practice::rectangles {

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  constexpr std::int64_t kOurSide = 30'000;
  Fields header(input, "rectangles.form");
  const std::int64_t side = header.number("N", 1, bounds == Bounds::kJudge ? kJudgeSide : kOurSide);
  const std::int64_t queries = header.number("M", 1, at_most(bounds, kJudgeQueries));
  header.end();

  Room room(execution);
  Case given{read_grid(input, side, side, "N", within(bounds, kJudgeValues), room)};
  while (std::ssize(given.queries) < queries) {
    Fields query(input, "rectangles.query");
    const std::int64_t top = query.number("x1", 1, side);
    const std::int64_t left = query.number("y1", 1, side);
    const std::int64_t bottom = query.number("x2", top, side);
    given.queries.push_back({{top - 1, bottom}, {left - 1, query.number("y2", left, side)}});
    query.end();
    room.add(3 * sizeof(Box));
  }
  expect_end(input, Words("input.announced-queries", queries, "M"));
  return given;
}

std::string write_case(const Case& given) {
  std::string text = line_of({given.grid.rows, std::ssize(given.queries)}) + lines_of(given.grid);
  for (const auto& [rows, columns] : given.queries) {
    text += line_of({rows.begin + 1, columns.begin + 1, rows.end, columns.end});
  }
  return text;
}

}  // namespace accrue::practice::rectangles
