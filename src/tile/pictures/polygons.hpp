#pragma once

#include <vector>

#include "tile/shapes/lattice.hpp"

namespace accrue::tile {

struct Point {
  double x;
  double y;
};

/// A cell as it is drawn, in units of a square's side, with y downwards.
struct Polygon {
  Point centre;
  /// Clockwise.
  std::vector<Point> corners;
  /// The cell beyond the edge that starts at each corner.
  std::vector<Cell> beyond;
};

[[nodiscard]] Polygon polygon_of(Lattice lattice, Cell cell);

}  // namespace accrue::tile
