// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>
#include <numeric>

#include "practice/common/instance_of.hpp"
#include "practice/problems/remainders/remainders.hpp"

namespace accrue::practice::remainders {
namespace {

struct Slip {
  std::string_view name;
  /// How many empty totals are among those that are paired.
  int empty_totals = 1;
  /// How often the totals with remainder 0, other than the empty one, are counted besides.
  int zeros_added = 0;
  std::int64_t (*pairs)(std::int64_t) = pairs_among;
  int first_remainder = 0;
  int skipped_last = 0;
  bool accumulates = true;
  bool counts_single_values = true;
};

Prediction output_with(const Slip& slip, const Case& given) {
  std::vector<std::int64_t> counts = totals_by_remainder(given);
  --counts[0];
  if (!slip.accumulates) {
    std::ranges::fill(counts, 0);
    for (const std::int32_t value : given.values) ++counts[value % given.modulus];
  }
  std::int64_t ranges = slip.zeros_added * counts[0];
  counts[0] += slip.empty_totals;
  for (std::int64_t at = slip.first_remainder; at < given.modulus - slip.skipped_last; ++at) {
    ranges += slip.pairs(counts[at]);
  }
  if (!slip.counts_single_values) {
    ranges -= std::ranges::count_if(given.values,
                                    [&](std::int32_t value) { return value % given.modulus == 0; });
  }
  return line_of({ranges});
}

/// A total that wraps may crash a solution or mislead it, in too many ways to replay. It is known
/// by failing on a few large values, and never on small ones.
Evidence weigh_narrow_total(const Instance& instance, std::string_view expected, Printed printed) {
  const Case& given = case_of<Case>(instance);
  if (printed == expected) return Evidence::kNone;
  if (std::reduce(given.values.begin(), given.values.end(), std::int64_t{0}) <= INT32_MAX)
    return Evidence::kAgainst;
  return given.values.size() <= 20 ? Evidence::kFor : Evidence::kNone;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  auto mistakes = modelled_slips<Case, Slip>(
      {{.name = "empty-total-missed", .empty_totals = 0},
       {.name = "empty-total-twice", .zeros_added = 1},
       {.name = "only-from-the-start",
        .zeros_added = 1,
        .pairs = [](std::int64_t) { return std::int64_t{0}; }},
       {.name = "pairs-not-halved", .pairs = [](std::int64_t n) { return n * (n - 1); }},
       {.name = "pairs-not-halved",
        .empty_totals = 0,
        .zeros_added = 1,
        .pairs = [](std::int64_t n) { return n * (n - 1); }},
       {.name = "paired-with-itself", .pairs = [](std::int64_t n) { return pairs_among(n + 1); }},
       {.name = "paired-with-itself",
        .empty_totals = 0,
        .zeros_added = 1,
        .pairs = [](std::int64_t n) { return pairs_among(n + 1); }},
       {.name = "remainder-skipped", .first_remainder = 1},
       {.name = "remainder-skipped", .zeros_added = 1, .first_remainder = 1},
       {.name = "remainder-skipped", .skipped_last = 1},
       {.name = "not-accumulated", .accumulates = false},
       {.name = "single-values-missed", .counts_single_values = false}},
      output_with);
  mistakes.push_back({"narrow-total", weigh_narrow_total});
  return mistakes;
}

}  // namespace accrue::practice::remainders
