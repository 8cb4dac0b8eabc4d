#include "life/sparse/filter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <tuple>
#include <utility>

namespace accrue::life {
namespace {

constexpr std::array<Offset, 6> kSteps{{{1, 0}, {2, 0}, {0, 1}, {0, 2}, {1, 1}, {-1, 1}}};
constexpr std::size_t kMostSteps = 4;
// Every regular shape has an edge of fewer taps than this, so longer lists lead nowhere.
constexpr std::size_t kMostTapsToPursue = 25'000;

bool reads_before(const Tap& a, const Tap& b) {
  return std::tie(a.at.dy, a.at.dx) < std::tie(b.at.dy, b.at.dx);
}

/// The taps that do on cells accumulated along `step` what `taps` do on the cells themselves.
std::vector<Tap> difference(const std::vector<Tap>& taps, Offset step) {
  std::vector<Tap> result;
  auto ahead = taps.begin();
  for (const Tap& tap : taps) {
    Tap behind{{tap.at.dx - step.dx, tap.at.dy - step.dy}, -tap.weight};
    for (; ahead != taps.end() && reads_before(*ahead, behind); ++ahead) result.push_back(*ahead);
    if (ahead != taps.end() && ahead->at == behind.at) behind.weight += (ahead++)->weight;
    if (behind.weight != 0) result.push_back(behind);
  }
  result.insert(result.end(), ahead, taps.end());
  return result;
}

/// The filter with `step` as its only step, or with none, unless it has more than `most` taps.
/// It reads the table itself, since a list of all the weights can be a million long.
std::optional<Filter> first_filter(const Neighbourhood& shape, std::optional<Offset> step,
                                   std::size_t most) {
  Filter filter;
  if (step) filter.steps = {*step};
  const Offset radius = shape.radius();
  for (Offset at{0, -radius.dy - 2}; at.dy <= radius.dy; ++at.dy) {
    for (at.dx = -radius.dx - 2; at.dx <= radius.dx + 1; ++at.dx) {
      const int ahead = step ? shape.weight({at.dx + step->dx, at.dy + step->dy}) : 0;
      if (shape.weight(at) != ahead) filter.taps.push_back({at, shape.weight(at) - ahead});
    }
    if (filter.taps.size() > most) return std::nullopt;
  }
  return filter;
}

/// Tries `filter`, and every way to extend it by the steps from `first_step` on.
void search(const Filter& filter, std::size_t first_step, std::optional<Filter>& best) {
  if (!best || filter.cost() < best->cost()) best = filter;
  if (filter.steps.size() == kMostSteps || filter.taps.size() > kMostTapsToPursue) return;
  for (std::size_t step = first_step; step < kSteps.size(); ++step) {
    Filter longer{filter.steps, {}};
    longer.steps.push_back(kSteps[step]);
    if (longer.cost() >= best->cost()) continue;
    longer.taps = difference(filter.taps, kSteps[step]);
    search(longer, step, best);
  }
}

}  // namespace

std::int64_t Filter::cost() const {
  std::int64_t loads = 0;
  // A sum along a row has to cross the lanes of a vector, which takes several passes.
  for (const Offset step : steps) loads += step.dy == 0 ? 14 : 3;
  for (const Tap& tap : taps) {
    loads += std::popcount(static_cast<std::uint64_t>(std::abs(tap.weight)));
  }
  return loads;
}

Filter cheapest_filter(const Neighbourhood& shape) {
  std::optional<Filter> best = first_filter(shape, std::nullopt, kMostTapsToPursue);
  for (std::size_t step = 0; step < kSteps.size(); ++step) {
    if (const auto filter = first_filter(shape, kSteps[step], kMostTapsToPursue)) {
      search(*filter, step, best);
    }
  }
  return best ? *std::move(best) : *first_filter(shape, std::nullopt, SIZE_MAX);
}

}  // namespace accrue::life
