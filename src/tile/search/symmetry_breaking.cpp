#include "tile/search/symmetry_breaking.hpp"

#include <algorithm>
#include <set>

#include "tile/cover/symmetries.hpp"

namespace accrue::tile {

SymmetryBreaking::SymmetryBreaking(const ExactCover& exact, const CellOrder& order, const Job& job)
    : exact_(exact) {
  const Cover& cover = exact.cover();
  const Space& space = cover.space();
  const std::vector<Motion> group = symmetries_of_count(cover, job);
  // Items that a symmetry swaps are as good as each other, so the first stands for them all.
  std::vector<bool> is_seen(exact.items().size());
  const auto add = [&](ExactCover::Number item, const auto& image_under) {
    if (is_seen[item]) return;
    FixedItem fixed{item, {}};
    for (const Motion& symmetry : group) {
      const ExactCover::Number image = image_under(symmetry);
      is_seen[image] = true;
      if (image == item) fixed.symmetries.push_back(symmetry);
    }
    if (fixed.symmetries.size() > 1) items_.push_back(std::move(fixed));
  };
  for (const CellId id : order.cells()) {
    add(order.ranks()[id], [&, cell = space.cell(id)](const Motion& symmetry) {
      return order.ranks()[space.find(symmetry(cell))];
    });
  }
  for (std::uint32_t piece = 0; piece < cover.pieces().size(); ++piece) {
    if (cover.pieces()[piece].use.copies != Copies{1, 1}) continue;
    add(exact.item_of_piece(piece),
        [&](const Motion& symmetry) { return exact.item_of_piece(cover.image(piece, symmetry)); });
  }

  // An item saves most if it has many symmetries, and so few orbits that it is branched on early.
  std::vector<double> options(exact.items().size());
  for (ExactCover::Number option = 0; option < exact.options(); ++option) {
    for (const ExactCover::Number item : exact.items_of(option)) ++options[item];
  }
  std::ranges::stable_sort(items_, {}, [&](const FixedItem& item) {
    const auto symmetries = static_cast<double>(item.symmetries.size());
    return options[item.number] / (symmetries * symmetries * symmetries);
  });
}

PackedCover::Weights SymmetryBreaking::weights(std::size_t item) const {
  const auto& [number, symmetries] = items_[item];
  PackedCover::Weights weights;
  std::set<Placement> seen;
  for (ExactCover::Number option = 0; option < exact_.options(); ++option) {
    if (!std::ranges::binary_search(exact_.items_of(option), number)) continue;
    const Placement& placement = exact_.placement(option);
    const std::size_t before = seen.size();
    if (!seen.contains(placement)) {
      for (const Motion& symmetry : symmetries)
        seen.insert(exact_.cover().image(placement, symmetry));
    }
    weights[option] = seen.size() - before;
  }
  return weights;
}

}  // namespace accrue::tile
