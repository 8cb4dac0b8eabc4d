// A range sums to a multiple of M just when the totals at its two ends leave the same remainder.

#include "practice/problems/remainders/remainders.hpp"
#include "runtime/divisor.hpp"

namespace accrue::practice::remainders {

std::vector<std::int64_t> totals_by_remainder(const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  std::vector<std::int64_t> counts(given.modulus);
  const runtime::Divisor modulus(given.modulus);
  for (std::int64_t end = 0; end <= totals.size(); ++end)
    ++counts[modulus.remainder(totals.sum({0, end}))];
  return counts;
}

std::string textbook_output(const Case& given) {
  std::int64_t ranges = 0;
  for (const std::int64_t count : totals_by_remainder(given)) ranges += pairs_among(count);
  return line_of({ranges});
}

}  // namespace accrue::practice::remainders
