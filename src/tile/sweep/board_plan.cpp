#include "tile/sweep/board_plan.hpp"

namespace accrue::tile {

BoardPlan::BoardPlan(const Pieces& pieces, const Layout& layout, Job& job)
    : charge_(job.budget), frontier_(pieces, layout.rows(), job) {
  constexpr std::uint64_t kBytesPerCell = 24;
  const std::uint64_t cells = layout.rows() * layout.columns();
  charge_.add(kBytesPerCell * cells);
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
    job.checkpoint("exploring cell", cell, cells(), sets.size(layers_[cell]));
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
    job.checkpoint("pruning cell", cells() - cell, cells(), sets.size(layers_[cell + 1]));
    layers_[cell] = frontier_.predecessors(layers_[cell], step(cell), layers_[cell + 1]);
  }
  return true;
}

void BoardPlan::advance(Tally& tally, std::size_t cell, const Job& job) const {
  job.checkpoint("counting cell", cell, cells(), tally.counts().states);
  tally.advance((*transfers_)[cell], transfers_->most_targets_from(cell));
}

}  // namespace accrue::tile
