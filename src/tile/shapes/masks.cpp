#include "tile/shapes/masks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "accrue/tile/board.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {

void check_mask(const Mask& mask) {
  if (runtime::saturating_product(mask.height, mask.width) != mask.cells.size()) {
    throw InputError(fmt::format("a mask of {} x {} cannot have {} cells", mask.height, mask.width,
                                 mask.cells.size()));
  }
  check_drawn_sides("a mask", mask.height, mask.width);
}

Shape shape_of(const Mask& mask) {
  check_mask(mask);
  std::vector<Cell> cells;
  for (std::size_t at = 0; at < mask.cells.size(); ++at) {
    if (mask.cells[at] == 0) continue;
    cells.push_back({static_cast<int>(at / mask.width), static_cast<int>(at % mask.width)});
    // One cell more than the largest tile has is enough to be refused.
    if (std::ssize(cells) > kMaxTileSide * kMaxTileSide) break;
  }
  if (cells.empty()) throw InputError("a tile needs at least one # cell");
  Shape shape(std::move(cells));
  check_tile_sides(shape.height(), shape.width());
  return shape;
}

Mask mask_of(const Shape& shape) {
  Mask mask{static_cast<std::size_t>(shape.height()), static_cast<std::size_t>(shape.width())};
  mask.cells.resize(mask.height * mask.width);
  for (const Cell cell : shape.cells()) mask.cells[cell.row * mask.width + cell.column] = 1;
  return mask;
}

std::vector<Mask> orientations(const Mask& shape, Freedom freedom) {
  std::vector<Mask> images;
  for (const Shape& image : orientations(shape_of(shape), freedom))
    images.push_back(mask_of(image));
  return images;
}

void check_tile_sides(std::uint64_t height, std::uint64_t width) {
  if (std::max(height, width) <= kMaxTileSide) return;
  throw LimitError(fmt::format("a tile may span at most {} cells each way", kMaxTileSide));
}

void check_drawn_sides(std::string_view what, std::uint64_t height, std::uint64_t width) {
  if (std::max({height, width, runtime::saturating_product(height, width)}) <= kMaxDrawnCells)
    return;
  throw LimitError(
      fmt::format("{} may span at most {} cells", what, runtime::with_commas(kMaxDrawnCells)));
}

}  // namespace accrue::tile
