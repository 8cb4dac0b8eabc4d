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

Tiling tiling_of(const Layout& layout, const Cover& cover) {
  const Space& space = cover.space();
  Tiling tiling{space.board(), std::vector<std::uint32_t>(space.places())};
  for (std::uint32_t tile = 0; tile < layout.size(); ++tile) {
    const auto [orientation, shift] = layout[tile].placement;
    for (const Cell cell : cover.orientations()[orientation].shape->cells()) {
      tiling.cells[space.find(cell + shift)] = tile + 1;
    }
  }
  std::vector<std::uint32_t> numbers(layout.size());
  tiling.tiles.reserve(layout.size());
  for (const CellId cell : space.cells()) {
    const std::uint32_t tile = tiling.cells[cell] - 1;
    if (numbers[tile] == 0) {
      const Orientation& orientation = cover.orientations()[layout[tile].placement.orientation];
      const Piece& piece = cover.pieces()[orientation.piece];
      tiling.tiles.push_back(
          {orientation.piece,
           static_cast<std::uint32_t>(orientation.shape - piece.orientations.data()),
           piece.use.colours > 1 ? layout[tile].colour + 1 : 0});
      numbers[tile] = tiling.tiles.size();
    }
    tiling.cells[cell] = numbers[tile];
  }
  return tiling;
}

}  // namespace accrue::tile
