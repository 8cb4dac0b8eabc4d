#include "tile/search/search_plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace accrue::tile {
namespace {

/// Moves on to the next choice of colours. Returns false, back at the first, after the last.
bool recolour(Layout& layout, const Cover& cover) {
  for (auto& [placement, colour] : layout) {
    if (++colour < cover.use_of(placement.orientation).colours) return true;
    colour = 0;
  }
  return false;
}

}  // namespace

SearchPlan::SearchPlan(const Cover& cover, const Motion* symmetry, Purpose purpose, Job& job)
    : order_(cover, plain_route(cover.space()), symmetry), exact_(order_, job) {
  if (symmetry == nullptr && purpose == Purpose::kCounting) items_.emplace(exact_, order_, job);
  packed_ = std::make_unique<PackedCover>(
      exact_, items_ && items_->size() > 0 ? items_->weights(0) : PackedCover::Weights(),
      purpose == Purpose::kListing ? PackedCover::Path::kKept : PackedCover::Path::kForgotten, job);
  estimate_ = estimate_search(*packed_, Sample::kSmall, job);
}

// A checkpoint opens only with the item that its search began with, so that choice must not change.
void SearchPlan::tune(Job& job) {
  constexpr std::size_t kMostItemsTried = 6;
  constexpr double kMostShareOfSearch = 0.07;
  constexpr double kPastHelp = 1e13;
  if (std::exchange(is_tuned_, true) || estimate_.seconds > kPastHelp) return;
  double spent = 0;
  const auto can_afford = [&](double samples) {
    return spent + samples * estimate_.seconds_spent < kMostShareOfSearch * estimate_.seconds;
  };
  const auto improves = [&](const PackedCover& other) {
    const SearchEstimate estimate = estimate_search(other, Sample::kSmall, job);
    spent += estimate.seconds_spent;
    if (estimate.seconds >= estimate_.seconds) return false;
    estimate_ = estimate;
    return true;
  };

  std::size_t precision = kMostPrecision;
  for (const std::size_t digits : {3, 2}) {
    packed_->set_precision(digits);
    if (can_afford(1) && improves(*packed_)) precision = digits;
  }
  packed_->set_precision(precision);
  const std::size_t items = items_ ? std::min(items_->size(), kMostItemsTried) : 0;
  for (std::size_t item = 1; item < items && can_afford(2); ++item) {
    auto other = std::make_unique<PackedCover>(exact_, items_->weights(item),
                                               PackedCover::Path::kForgotten, job);
    other->set_precision(precision);
    spent += estimate_.seconds_spent;
    if (improves(*other)) packed_.swap(other);
  }
  if (packed_->keeps_path() || !can_afford(kBatchesPerStep)) return;
  // The small sample errs high, since it misses merges. The large one sees few families of states,
  // and mostly errs low.
  const SearchEstimate large = estimate_search(*packed_, Sample::kLarge, job);
  estimate_.states = std::sqrt(large.states * (large.is_exact ? large : estimate_).states);
  estimate_.seconds = std::sqrt(large.seconds * (large.is_exact ? large : estimate_).seconds);
}

double SearchPlan::seconds_to_make(const Cover& cover) {
  constexpr double kSecondsPerOption = 0.2e-6;
  constexpr double kSecondsPerOptionAndCell = 1e-9;
  const auto cells = static_cast<double>(cover.space().cells().size());
  const double options = cells * static_cast<double>(cover.orientations().size());
  return options * (kSecondsPerOption + kSecondsPerOptionAndCell * cells);
}

bool SearchPlan::for_each_layout(const std::function<bool(const Layout&)>& on_layout, Job& job,
                                 double most_seconds) const {
  bool is_wanted = true;
  const Backtracker::OnTiling tell = [&](PackedState state) {
    Layout layout;
    for (const Placement& placement : packed_->placements(state)) layout.push_back({placement});
    for (bool is_new = true; is_new && is_wanted; is_new = recolour(layout, exact_.cover())) {
      job.stop_if_cancelled();
      is_wanted = on_layout(layout);
    }
  };
  Backtracker backtracker(*packed_, job);
  backtracker.push(packed_->start());
  for (std::uint64_t states = 0; is_wanted && backtracker.size() > 0;) {
    most_seconds -= seconds_per_batch(*packed_);
    if (most_seconds < 0) return false;
    report(job, "partial tilings tried:", states, 0, 0);
    states += backtracker.step(tell);
  }
  return true;
}

}  // namespace accrue::tile
