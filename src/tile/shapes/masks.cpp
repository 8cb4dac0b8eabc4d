#include "tile/shapes/masks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {

Board box_of(const Sides& sides, Grid grid) {
  return grid.is_solid ? Board::box(sides[0], sides[1], sides[2])
                       : Board::rectangle(sides[0], sides[1], grid.lattice);
}

void check_breadth(std::uint64_t breadth) {
  if (breadth <= kMaxShortSide) return;
  throw LimitError(fmt::format("the short side of a board may be at most {} cells, not {}",
                               kMaxShortSide, breadth));
}

void check_breadth(const Board& board) {
  Sides sides = sides_of(board);
  std::ranges::sort(sides);
  if (board.is_rectangle() && sides[0] > 0) check_breadth(sides[1]);
}

std::uint64_t volume_of(const Sides& sides) {
  return runtime::saturating_product(runtime::saturating_product(sides[0], sides[1]), sides[2]);
}

void check_mask(const Mask& mask, Lattice lattice) {
  const Sides sides{mask.height, mask.width, mask.layers};
  if (volume_of(sides) != mask.cells.size()) {
    throw InputError(
        fmt::format("a mask of {} x {}{} cannot have {} cells", mask.height, mask.width,
                    mask.layers == 1 ? "" : fmt::format(" x {}", mask.layers), mask.cells.size()));
  }
  if (mask.layers != 1 && lattice != Lattice::kSquare) {
    throw InputError(fmt::format("the {} lattice has no layers", name_of(lattice)));
  }
  check_drawn_sides("a mask", sides);
}

Shape shape_of(const Mask& mask, Lattice lattice) {
  check_mask(mask, lattice);
  std::vector<Cell> cells;
  for (std::size_t at = 0; at < mask.cells.size(); ++at) {
    if (mask.cells[at] == 0) continue;
    cells.push_back({static_cast<int>(at / mask.width % mask.height),
                     static_cast<int>(at % mask.width) + (mask.starts_down ? 1 : 0),
                     static_cast<int>(at / mask.width / mask.height)});
    // One cell more than the largest tile has is enough to be refused.
    if (std::ssize(cells) > kMaxTileSide * kMaxTileSide * kMaxTileSide) break;
  }
  if (cells.empty()) throw InputError("a tile needs at least one # cell");
  Shape shape(std::move(cells), lattice);
  const auto [rows, columns, layers] = shape.sides();
  check_tile_sides({static_cast<std::uint64_t>(rows), static_cast<std::uint64_t>(columns),
                    static_cast<std::uint64_t>(layers)});
  return shape;
}

Mask mask_of(const Shape& shape) {
  const auto [rows, columns, layers] = shape.sides();
  Mask mask{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns),
            std::vector<std::uint8_t>(rows * columns * layers), static_cast<std::size_t>(layers),
            !shape.corner().is_even()};
  for (const Cell cell : shape.cells()) {
    mask.cells[(cell.layer * rows + cell.row) * columns + cell.column - shape.corner().column] = 1;
  }
  return mask;
}

std::vector<Mask> orientations(const Mask& shape, Freedom freedom, Lattice lattice) {
  std::vector<Mask> images;
  for (const Shape& image :
       orientations(shape_of(shape, lattice), freedom, {lattice, shape.layers > 1})) {
    images.push_back(mask_of(image));
  }
  return images;
}

void check_tile_sides(const Sides& sides) {
  if (std::ranges::max(sides) <= kMaxTileSide) return;
  throw LimitError(fmt::format("a tile may span at most {} cells each way", kMaxTileSide));
}

void check_drawn_sides(std::string_view what, const Sides& sides) {
  if (std::max(std::ranges::max(sides), volume_of(sides)) <= kMaxDrawnCells) return;
  throw LimitError(
      fmt::format("{} may span at most {} cells", what, runtime::with_commas(kMaxDrawnCells)));
}

}  // namespace accrue::tile
