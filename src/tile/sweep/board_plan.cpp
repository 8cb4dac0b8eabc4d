#include "tile/sweep/board_plan.hpp"

namespace accrue::tile {

BoardPlan::BoardPlan(const Pieces& pieces, const Layout& layout, Job& job)
    : reserved_(job.budget()), frontier_(pieces, layout.rows(), job) {
  constexpr std::uint64_t kBytesPerCell = 24;
  const std::uint64_t cells = layout.rows() * layout.columns();
  reserved_.add(kBytesPerCell * cells);
  steps_.resize(cells);
  layers_.assign(cells + 1, Frontier::kAnything);
  // Keeping track of pieces multiplies the states, so first weed out the shapes that lead nowhere.
  if (frontier_.has_once_pieces() && !find_layers(layout, Frontier::Once::kIgnored, job)) return;
  if (find_layers(layout, Frontier::Once::kTracked, job)) {
    transfers_.emplace(frontier_, steps_, layers_, job);
  }
}

bool BoardPlan::find_layers(const Layout& layout, Frontier::Once once, const Job& job) {
  const StateSets& sets = frontier_.sets();
  layers_.front() = frontier_.blank();
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    report(job, "exploring cell", cell, cells(), sets.size(layers_[cell]));
    const std::size_t row = cell % layout.rows();
    const std::size_t column = cell / layout.rows();
    const auto fits = [&](const Placement& tile) { return layout.fits(tile, row, column); };
    steps_[cell] =
        layout.contains(row, column) ? &frontier_.step(row, fits, once) : &frontier_.gap(row);
    layers_[cell + 1] = frontier_.successors(layers_[cell], step(cell), layers_[cell + 1]);
    if (layers_[cell + 1] == StateSets::kEmpty) return false;
  }
  if (!sets.rank(layers_.back(), frontier_.goal(once))) return false;

  layers_.back() = frontier_.goal_set(once);
  for (std::size_t cell = cells(); cell-- > 0;) {
    report(job, "pruning cell", cells() - cell, cells(), sets.size(layers_[cell + 1]));
    layers_[cell] = frontier_.predecessors(layers_[cell], step(cell), layers_[cell + 1]);
  }
  return true;
}

void BoardPlan::advance(RunningCounts& running, std::size_t cell, const Job& job) const {
  report(job, "counting cell", cell, cells(), running.counts().states);
  running.advance((*transfers_)[cell], transfers_->most_targets_from(cell));
}

std::vector<Arrival> BoardPlan::arrivals(std::size_t cell, const State& state) const {
  const std::size_t row = step(cell).row;
  std::vector<Arrival> found;
  State before(state.size());
  for (const Move& move : step(cell).moves) {
    bool leads_here = true;
    for (std::size_t level = 0; level < state.size() && leads_here; ++level) {
      before[level] = (level == row ? state[level] << 1 | 1 : state[level]) & ~move.cells[level];
      leads_here = frontier_.apply(level, row, before[level], move.cells[level]) == state[level];
    }
    if (!leads_here) continue;
    if (const auto rank = frontier_.sets().rank(layer(cell), before))
      found.push_back({&move, before, *rank});
  }
  return found;
}

Integer BoardPlan::count(std::optional<std::uint64_t> modulus, Job& job) const {
  if (!has_tilings()) return 0;
  RunningCounts running(1, arithmetic_for(frontier_.most_moves(), modulus), job);
  for (std::size_t cell = 0; cell < cells(); ++cell) advance(running, cell, job);
  return running.value(0);
}

}  // namespace accrue::tile
