#include "tile/cover/layout.hpp"

#include <algorithm>

namespace accrue::tile {

bool leads_its_class(Layout layout, const Cover& cover, std::span<const Motion> symmetries) {
  if (symmetries.size() == 1) return true;
  std::ranges::sort(layout);
  return std::ranges::none_of(symmetries.subspan(1), [&](const Motion& symmetry) {
    Layout image = layout;
    for (auto& tile : image) tile.placement = cover.image(tile.placement, symmetry);
    std::ranges::sort(image);
    return image < layout;
  });
}

Solution solution_of(const Layout& layout, const Cover& cover) {
  const Space& space = cover.space();
  Solution solution{space.board(), std::vector<std::uint32_t>(space.places())};
  for (std::uint32_t tile = 0; tile < layout.size(); ++tile) {
    const auto [orientation, shift] = layout[tile].placement;
    for (const Cell cell : cover.orientations()[orientation].shape->cells()) {
      solution.cells[space.find(cell + shift)] = tile + 1;
    }
  }
  std::vector<std::uint32_t> numbers(layout.size());
  solution.tiles.reserve(layout.size());
  for (const CellId cell : space.cells()) {
    const std::uint32_t tile = solution.cells[cell] - 1;
    if (numbers[tile] == 0) {
      const Orientation& orientation = cover.orientations()[layout[tile].placement.orientation];
      const Piece& piece = cover.pieces()[orientation.piece];
      solution.tiles.push_back(
          {orientation.piece,
           static_cast<std::uint32_t>(orientation.shape - piece.orientations.data()),
           piece.use.colours > 1 ? layout[tile].colour + 1 : 0});
      numbers[tile] = solution.tiles.size();
    }
    solution.cells[cell] = numbers[tile];
  }
  return solution;
}

}  // namespace accrue::tile
