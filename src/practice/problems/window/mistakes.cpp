// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "practice/common/instance_of.hpp"
#include "practice/problems/window/window.hpp"

namespace accrue::practice::window {
namespace {

struct Slip {
  std::string_view name;
  /// What the best so far starts as, if not the first window.
  std::optional<std::int64_t> floor{};
  int wider = 0;
  int skipped_first = 0;
  int skipped_last = 0;
  /// Whether windows count that hang over the start, or over the end.
  bool short_first = false;
  bool short_last = false;
  bool never_drops = false;
  /// The number that is taken off as the window slides is so many places further on.
  int drop_shift = 0;
  bool takes_least = false;
  bool takes_last = false;
  bool compares_text = false;

  [[nodiscard]] bool prefers(std::int64_t sum, std::int64_t best) const {
    if (compares_text) return std::to_string(sum) > std::to_string(best);
    return takes_last || (takes_least ? sum < best : sum > best);
  }
};

Prediction output_with(const Slip& slip, const Case& given) {
  const PrefixSum<std::int64_t> totals(given.values);
  const std::int64_t width = given.width + slip.wider;
  const std::int64_t first = slip.short_first ? 1 - width : slip.skipped_first;
  const std::int64_t last = totals.size() - (slip.short_last ? 1 : width) - slip.skipped_last;
  std::optional<std::int64_t> best = slip.floor;
  for (std::int64_t begin = first; begin <= last; ++begin) {
    const std::int64_t dropped =
        slip.never_drops ? 0 : totals.sum({slip.drop_shift, begin + slip.drop_shift});
    const std::int64_t sum = totals.sum({0, begin + width}) - dropped;
    if (!best || slip.prefers(sum, *best)) best = sum;
  }
  return best ? Prediction(line_of({*best})) : std::nullopt;
}

/// It slides the best sum so far, where it should slide the current one.
Prediction sliding_the_best(const Case& given) {
  std::int64_t best = PrefixSum<std::int64_t>(given.values).sum({0, given.width});
  for (std::int64_t at = given.width; at < std::ssize(given.values); ++at) {
    best += std::max(given.values[at] - given.values[at - given.width], 0);
  }
  return line_of({best});
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  std::vector<Slip> slips{{.name = "best-starts-at-zero", .floor = 0},
                          {.name = "last-window-missed", .skipped_last = 1},
                          {.name = "first-window-missed", .skipped_first = 1},
                          {.name = "window-too-short", .wider = -1},
                          {.name = "window-too-long", .wider = 1},
                          {.name = "partial-windows", .short_first = true},
                          {.name = "partial-windows", .short_last = true},
                          {.name = "nothing-dropped", .never_drops = true},
                          {.name = "wrong-number-dropped", .drop_shift = 1},
                          {.name = "least-not-greatest", .takes_least = true},
                          {.name = "last-not-greatest", .takes_last = true},
                          {.name = "compared-as-text", .compares_text = true}};
  for (std::int64_t power = 1; power <= 1'000'000; power *= 10) {
    for (const std::int64_t floor : {-power, 1 - power, -1 - power}) {
      if (floor < 0) slips.push_back({.name = "best-starts-too-high", .floor = floor});
    }
  }
  auto mistakes = modelled_slips(slips, output_with);
  mistakes.push_back(modelled<Case>("slides-the-best", sliding_the_best));
  return mistakes;
}

}  // namespace accrue::practice::window
