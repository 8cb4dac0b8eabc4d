#include "accrue/tile/tilings.hpp"

#include "accrue/error.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/dimers/dimers.hpp"
#include "tile/finding/backtracker.hpp"
#include "tile/sampling/plan_walk.hpp"
#include "tile/sampling/tiling_index.hpp"

namespace accrue::tile {
namespace {

/// Backtracking is slow to see that there is no tiling, which a sweep may see at once. And some
/// mistakes show soon only if the tiles spread from a corner. So these take turns, for ever longer.
std::optional<Layout> find_layout(const CellOrder& order, std::uint64_t seed, Job& job) {
  constexpr std::uint64_t kWorkPerDeadEnd = 20;
  const CellOrder from_corner(order.cover(), {Route::Kind::kRising}, nullptr);
  runtime::Random seeds(seed);
  bool may_sweep = true;
  std::uint64_t dead_ends = 20'000 + order.cells().size();
  for (std::uint64_t round = 0;; ++round, dead_ends += dead_ends / 2) {
    Backtracker backtracker(round % 2 == 0 ? order : from_corner, seeds.bits(), job);
    const Backtracker::Verdict verdict = backtracker.search(dead_ends);
    if (verdict == Backtracker::Verdict::kFound) return backtracker.layout();
    if (verdict == Backtracker::Verdict::kNone) return std::nullopt;
    if (!may_sweep || round % 2 == 0) continue;
    try {
      const BoardPlan plan(order, job, kWorkPerDeadEnd * dead_ends);
      if (!plan.is_complete()) continue;
      std::optional<Layout> first;
      const auto keep = [&](const Layout& layout) {
        first = layout;
        return false;
      };
      for_each_layout(plan, order.cover(), keep, job);
      return first;
    } catch (const LimitError&) {
      may_sweep = false;
    }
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
  for_each_layout(*numbering_plan(cover, job), cover, on_layout, job);
}

std::optional<Tiling> find_tiling(const TileSet& tiles, const Board& board, const Rules& rules,
                                  std::uint64_t seed, const Execution& execution) {
  const Puzzle puzzle{tiles, board, rules};
  if (is_plainly_untileable(puzzle)) return std::nullopt;
  Job job = tiling_job(execution);
  const Cover cover(puzzle);
  const CellOrder order(cover, likeliest_route(cover, nullptr, job), nullptr);
  // Dimers can be trapped from afar, and are paired off in polynomial time.
  const auto layout = has_only_dimers(cover.pieces(), puzzle.board, puzzle.rules)
                          ? Dimers(order, job).tiling()
                          : find_layout(order, seed, job);
  return layout ? std::optional(tiling_of(*layout, cover)) : std::nullopt;
}

}  // namespace accrue::tile
