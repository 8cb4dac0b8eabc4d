#include "accrue/tile/tilings.hpp"

#include "accrue/error.hpp"
#include "tile/contest.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/dimers/dimers.hpp"
#include "tile/sampling/plan_walk.hpp"
#include "tile/sampling/tiling_index.hpp"
#include "tile/search/local_search.hpp"

namespace accrue::tile {
namespace {

/// Whether `method` is `affordable` and comes to an end. Once it has run out of memory, it is not.
bool concludes(bool& affordable, const auto& method) {
  try {
    return affordable && method();
  } catch (const LimitError&) {
    return affordable = false;
  }
}

/// A local search suits a large board, though some mistakes show soon only if the tiles spread from
/// a corner. A full search is far quicker on a small board, and a sweep may see at once that there
/// is no tiling. So these take turns, for ever longer.
std::optional<Layout> find_layout(const CellOrder& order, std::uint64_t seed, Job& job) {
  constexpr std::uint64_t kWorkPerDeadEnd = 20;
  constexpr double kSecondsPerDeadEnd = 5e-6;
  const Cover& cover = order.cover();
  const CellOrder from_corner(cover, {Route::Kind::kRising}, nullptr);
  runtime::Random seeds(seed);
  std::optional<Layout> first;
  const auto keep = [&](const Layout& layout) {
    first = layout;
    return false;
  };
  bool may_search = order.cells().size() <= SearchPlan::kMostCellsUnasked;
  bool may_sweep = true;
  std::uint64_t dead_ends = 20'000 + order.cells().size();
  for (std::uint64_t round = 0;; ++round, dead_ends += dead_ends / 2) {
    LocalSearch local(round % 2 == 0 ? order : from_corner, seeds.bits(), job);
    const LocalSearch::Verdict verdict = local.search(dead_ends);
    if (verdict == LocalSearch::Verdict::kFound) return local.layout();
    if (verdict == LocalSearch::Verdict::kNone) return std::nullopt;

    const auto search = [&] {
      return SearchPlan(cover, nullptr, SearchPlan::Purpose::kListing, job)
          .for_each_layout(keep, job, kSecondsPerDeadEnd * static_cast<double>(dead_ends));
    };
    const auto sweep = [&] {
      const BoardPlan plan(order, job, BoardPlan::up_to(kWorkPerDeadEnd * dead_ends));
      if (plan.is_complete()) for_each_layout(plan, cover, keep, job);
      return plan.is_complete();
    };
    if (round % 2 == 0 ? concludes(may_search, search) : concludes(may_sweep, sweep)) return first;
  }
}

}  // namespace

Integer Tilings::count() const { return index_->count(); }

Tiling Tilings::at(const Integer& index, const Execution& execution) const {
  return index_->at(index, execution);
}

Tiling Tilings::sample(std::uint64_t seed, const Execution& execution) const {
  return index_->sample(seed, execution);
}

void for_each_tiling(const TileSet& tiles, const Board& board, const Rules& rules,
                     const std::function<bool(const Tiling&)>& on_tiling,
                     const Execution& execution) {
  const Puzzle puzzle{tiles, board, rules};
  if (is_plainly_untileable(puzzle)) return;
  check_breadth(puzzle.board);
  Job job = tiling_job(execution);
  const Cover cover(puzzle);
  const std::vector<Motion> symmetries = symmetries_of(cover, job);
  const auto on_layout = [&](const Layout& layout) {
    return !leads_its_class(layout, cover, symmetries) || on_tiling(tiling_of(layout, cover));
  };
  Contest contest(cover, nullptr, SearchPlan::Purpose::kListing, job);
  const auto plan = contest.sweep_unless_slower(
      [&](const BoardPlan::GoesOn& goes_on) { return numbering_plan(cover, job, goes_on); });
  if (plan) return for_each_layout(*plan, cover, on_layout, job);
  contest.search().for_each_layout(on_layout, job);
}

std::optional<Tiling> find_tiling(const TileSet& tiles, const Board& board, const Rules& rules,
                                  std::uint64_t seed, const Execution& execution) {
  const Puzzle puzzle{tiles, board, rules};
  if (is_plainly_untileable(puzzle)) return std::nullopt;
  Job job = tiling_job(execution);
  const Cover cover(puzzle);
  const CellOrder order(cover, likeliest_route(cover, nullptr, job), nullptr);
  // Dimers can be trapped from afar, and are paired off in polynomial time.
  const bool is_matching =
      board.wrap() == Wrap::kNone && has_only_dimers(cover.pieces(), board, rules);
  const auto layout = is_matching ? Dimers(order, job).tiling() : find_layout(order, seed, job);
  return layout ? std::optional(tiling_of(*layout, cover)) : std::nullopt;
}

}  // namespace accrue::tile
