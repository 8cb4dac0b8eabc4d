#include "practice/common/fields.hpp"
#include "practice/problems/sums/sums.hpp"

namespace accrue::practice::sums {

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  Fields header(input, "sums.form");
  const std::int64_t count = header.number("N", 1, at_most(bounds, kJudgeCount));
  const std::int64_t queries = header.number("M", 1, at_most(bounds, kJudgeCount));
  header.end();

  Room room(execution);
  Case given{read_grid(input, 1, count, "N", within(bounds, kJudgeValues), room).cells};
  while (std::ssize(given.queries) < queries) {
    Fields query(input, "sums.query");
    const std::int64_t first = query.number("i", 1, count);
    given.queries.push_back({first - 1, query.number("j", first, count)});
    query.end();
    room.add(4 * sizeof(Range));
  }
  expect_end(input, Words("input.announced-queries", queries, "M"));
  return given;
}

std::string write_case(const Case& given) {
  std::string text =
      line_of({std::ssize(given.values), std::ssize(given.queries)}) + line_of(given.values);
  for (const auto& [begin, end] : given.queries) text += line_of({begin + 1, end});
  return text;
}

}  // namespace accrue::practice::sums
