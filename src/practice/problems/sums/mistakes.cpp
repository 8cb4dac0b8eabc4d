// The textbook method once more, with a switch for each slip that learners make in it.

#include "accrue/prefix/prefix_sum.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/problems/sums/sums.hpp"

namespace accrue::practice::sums {
namespace {

/// What entry i of a solution's table holds.
enum class Holds { kTotal, kValue, kPair };

struct Slip {
  std::string_view name;
  int start_shift = 0;
  int end_shift = 0;
  int start_weight = -1;
  int end_weight = 1;
  Holds holds = Holds::kTotal;
  /// With no 0 in front of the table, Python's index -1 is its last entry.
  bool wraps = false;
};

Prediction output_with(const Slip& slip, const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const auto entry = [&](std::int64_t at) {
    if (at == 0 && slip.wraps) at = totals.size();
    return totals.sum(
        {slip.holds == Holds::kTotal ? 0 : at - (slip.holds == Holds::kPair ? 2 : 1), at});
  };
  std::string output;
  for (const Range query : given.queries) {
    const std::int64_t begin = query.begin + slip.start_shift, end = query.end + slip.end_shift;
    if (begin < 0 || end > totals.size()) return std::nullopt;
    append_number(output, slip.end_weight * entry(end) + slip.start_weight * entry(begin), '\n');
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return modelled_slips<Case, Slip>(
      {{.name = "start-left-out", .start_shift = 1},
       {.name = "start-too-early", .start_shift = -1},
       {.name = "end-left-out", .end_shift = -1},
       {.name = "end-too-late", .end_shift = 1},
       {.name = "both-ends-left-out", .start_shift = 1, .end_shift = -1},
       {.name = "counts-from-zero", .start_shift = 1, .end_shift = 1},
       {.name = "no-leading-zero", .wraps = true},
       {.name = "nothing-subtracted", .start_weight = 0},
       {.name = "wrong-way-round", .start_weight = 1, .end_weight = -1},
       {.name = "not-accumulated", .holds = Holds::kValue},
       {.name = "not-accumulated", .holds = Holds::kPair}},
      output_with);
}

}  // namespace accrue::practice::sums
