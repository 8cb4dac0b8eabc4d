#include <algorithm>

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/problems/sums/sums.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::sums {

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size())
    throw Complaint("input.no-query", number, "M", given.queries.size());
  const Range range = given.queries[number - 1];
  const PrefixSum<std::int64_t> totals(given.values);

  page.heading("sums.question", number, range.begin + 1, range.end);
  page.heading("sums.totals-heading");
  page.say("sums.totals");
  page.show(totals_figure(given.values, range));

  page.heading("sums.entries-heading");
  page.say("sums.entries");
  page.show(fmt::format("P[j] - P[i - 1] = P[{}] - P[{}] = {} - {} = {}", range.end, range.begin,
                        totals.sum({0, range.end}), totals.sum({0, range.begin}),
                        totals.sum(range)));

  page.heading("sums.minus-one-heading");
  page.say("sums.minus-one", range.begin + 1, given.values[range.begin],
           totals.sum({range.begin + 1, range.end}));
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

}  // namespace accrue::practice::sums
