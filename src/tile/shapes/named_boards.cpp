#include "tile/shapes/named_boards.hpp"

#include <algorithm>
#include <cstdlib>

namespace accrue::tile {
namespace {

/// The cells of a box for which `holds(row, column)`.
Mask cells_where(int height, int width, const auto& holds) {
  Mask mask{static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
  check_drawn_sides("a named shape", {mask.height, mask.width, 1});
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) mask.cells.push_back(holds(row, column) ? 1 : 0);
  }
  return mask;
}

/// Each is where three ranges of bands cross. A triangle is a hexagon's corner.
Mask of_triangles(int top, int right, int left, bool is_triangle) {
  // The top left corner is the tip of the triangle in column `left - 1`.
  const int start = left - 1;
  Mask mask = cells_where(is_triangle ? left : left + right,
                          std::max(2 * top + left + right - 1, 0), [&](int row, int column) {
                            const Cell band = bands(Lattice::kTriangle, {row, column - start});
                            return band.column >= 0 && band.column < top + right &&
                                   band.layer > -left && band.layer <= top;
                          });
  mask.starts_down = start % 2 != 0;
  return mask;
}

Mask of_hexagons(int top, int right, int left) {
  if (std::min({top, right, left}) == 0) return {};
  return cells_where(left + right - 1, top + right - 1, [&](int row, int column) {
    return column - row < top && row - column < left;
  });
}

}  // namespace

Board named_board(BoardFamily::Outline outline, const Sides& sides, Lattice lattice) {
  check_drawn_sides("a named shape", {std::ranges::max(sides), 1, 1});
  const auto side = static_cast<int>(sides[0]);
  const auto right = static_cast<int>(sides[1]);
  const auto left = static_cast<int>(sides[2]);
  const bool is_triangle = outline == BoardFamily::Outline::kTriangle;
  Mask mask;
  if (outline == BoardFamily::Outline::kAztec) {
    mask = cells_where(2 * side, 2 * side, [&](int row, int column) {
      return std::abs(2 * (row - side) + 1) + std::abs(2 * (column - side) + 1) <= 2 * side;
    });
  } else if (lattice == Lattice::kTriangle) {
    mask = of_triangles(is_triangle ? 0 : side, right, left, is_triangle);
  } else if (is_triangle) {
    mask = cells_where(side, side, [](int row, int column) { return column <= row; });
  } else {
    mask = of_hexagons(side, right, left);
  }
  return Board::from_mask(mask, lattice);
}

}  // namespace accrue::tile
