// Where cells lie in a picture that shows their true shape. A cell has about the area of a unit
// square, with rows one apart.
#pragma once

#include <vector>

#include "accrue/life/rule.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

struct Point {
  double x = 0;
  double y = 0;
};

/// The least and the greatest coordinates of some points.
struct Frame {
  Point least;
  Point most;

  [[nodiscard]] double width() const { return most.x - least.x; }
  [[nodiscard]] double height() const { return most.y - least.y; }
};

/// The corners of a cell, in order. A triangle with an even x + y points down.
[[nodiscard]] std::vector<Point> outline_of(Offset cell, Lattice lattice);

/// The cell that covers a point.
[[nodiscard]] Offset cell_at(Point point, Lattice lattice);

/// Around all the cells of a box near the origin.
[[nodiscard]] Frame frame_of(const Box& cells, Lattice lattice);

[[nodiscard]] Frame hull(const Frame& a, const Frame& b);

}  // namespace accrue::life
