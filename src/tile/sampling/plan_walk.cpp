#include "tile/sampling/plan_walk.hpp"

#include "accrue/error.hpp"

namespace accrue::tile {

// What a seed draws on a flat board of squares is promised, and is fixed by the plain route. That
// gives way only where it is refused.
std::unique_ptr<BoardPlan> numbering_plan(const Cover& cover, Job& job,
                                          const BoardPlan::GoesOn& goes_on) {
  const Space& space = cover.space();
  const auto plan_by = [&](const Route& route) {
    return std::make_unique<BoardPlan>(CellOrder(cover, route, nullptr), job, goes_on);
  };
  const auto narrowest = [&] { return likeliest_route(cover, nullptr, job); };
  if (space.grid().lattice != Lattice::kSquare || space.grid().is_solid ||
      space.wrap() != Wrap::kNone) {
    return plan_by(narrowest());
  }
  try {
    return plan_by(plain_route(space));
  } catch (const LimitError&) {
    if (space.board().is_rectangle() || narrowest() == plain_route(space)) throw;
    return plan_by(narrowest());
  }
}

Layout layout_of(std::span<const Move* const> moves, const BoardPlan& plan, const Cover& cover) {
  Layout layout;
  for (std::size_t step = 0; step < moves.size(); ++step) {
    const auto [orientation, anchor, colour] = moves[step]->tile;
    if (orientation == LaidTile::kNone) continue;
    const Cell cell = cover.space().cell(plan.schedule().visits()[step]);
    layout.push_back({cover.placement(orientation, anchor, cell), colour});
  }
  return layout;
}

void for_each_layout(const BoardPlan& plan, const Cover& cover,
                     const std::function<bool(const Layout&)>& on_layout, Job& job) {
  if (!plan.has_tilings()) return;
  runtime::Reservation reserved(job.budget());
  reserved.add(2 * plan.steps() * (sizeof(Arrival) + sizeof(Digit) * plan.frontier().levels()));
  std::vector<const Move*> moves(plan.steps());
  // For each step, the ways into the state after it that are still to be taken, the next one last.
  std::vector<std::vector<Arrival>> untried(plan.steps());
  State state = plan.goal();
  const auto take_next = [&](std::size_t step) {
    moves[step] = untried[step].back().move;
    state = std::move(untried[step].back().source);
    untried[step].pop_back();
  };
  for (std::size_t step = plan.steps();; take_next(step)) {
    job.stop_if_cancelled();
    if (step > 0) {
      --step;
      untried[step] = plan.arrivals(step, state);
      std::ranges::reverse(untried[step]);
      continue;
    }
    if (!on_layout(layout_of(moves, plan, cover))) return;
    while (step < plan.steps() && untried[step].empty()) ++step;
    if (step == plan.steps()) return;
  }
}

}  // namespace accrue::tile
