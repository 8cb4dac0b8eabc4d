// Add up once, and a query is the difference of two running totals.

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/problems/sums/sums.hpp"

namespace accrue::practice::sums {

std::string textbook_output(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  std::string output;
  for (const Range query : given.queries) append_number(output, totals.sum(query), '\n');
  return output;
}

}  // namespace accrue::practice::sums
