#pragma once

#include <vector>

#include "tile/shapes/lattice.hpp"

namespace accrue::tile {

/// A cell as it is drawn.
struct Polygon {
  Point centre;
  /// Clockwise.
  std::vector<Point> corners;
  /// The cell beyond the edge that starts at each corner.
  std::vector<Cell> beyond;
};

[[nodiscard]] Polygon polygon_of(Lattice lattice, Cell cell);

}  // namespace accrue::tile
