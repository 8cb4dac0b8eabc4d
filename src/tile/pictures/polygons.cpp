#include "tile/pictures/polygons.hpp"

#include <numbers>

namespace accrue::tile {
namespace {

/// With corners and neighbours still relative to the centre and the cell.
Polygon about_centre(Lattice lattice, Cell cell) {
  const double row = cell.row;
  const double column = cell.column;
  if (lattice == Lattice::kSquare) {
    return {{column, row},
            {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}},
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  }
  if (lattice == Lattice::kHexagon) {
    constexpr double kRadius = std::numbers::inv_sqrt3;
    constexpr double kHalf = kRadius / 2;
    return {
        {column - row / 2, 1.5 * kRadius * row},
        {{0, -kRadius}, {0.5, -kHalf}, {0.5, kHalf}, {0, kRadius}, {-0.5, kHalf}, {-0.5, -kHalf}},
        {{-1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, -1}}};
  }
  constexpr double kHalfSide = 0.75;
  constexpr double kThird = kHalfSide * std::numbers::inv_sqrt3;
  if (cell.is_even()) {
    return {{kHalfSide * column, kThird * (3 * row + 2)},
            {{0, -2 * kThird}, {kHalfSide, kThird}, {-kHalfSide, kThird}},
            {{0, 1}, {1, 0}, {0, -1}}};
  }
  return {{kHalfSide * column, kThird * (3 * row + 1)},
          {{-kHalfSide, -kThird}, {kHalfSide, -kThird}, {0, 2 * kThird}},
          {{-1, 0}, {0, 1}, {0, -1}}};
}

}  // namespace

Polygon polygon_of(Lattice lattice, Cell cell) {
  Polygon polygon = about_centre(lattice, cell);
  for (Point& corner : polygon.corners) {
    corner = {polygon.centre.x + corner.x, polygon.centre.y + corner.y};
  }
  for (Cell& next : polygon.beyond) next = cell + next;
  return polygon;
}

std::vector<Point> corners_of(const Mask& mask, Lattice lattice, std::size_t row,
                              std::size_t column) {
  const Cell cell{static_cast<int>(row), static_cast<int>(column) + (mask.starts_down ? 1 : 0)};
  return polygon_of(lattice, cell).corners;
}

}  // namespace accrue::tile
