// Turns rasters into pictures that show the true shape of the cells. A cell has about the area of a
// unit square there, with rows one apart.
#pragma once

#include <vector>

#include "accrue/life/picture.hpp"
#include "accrue/life/rule.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

// Where cells lie in a picture that shows their true shape. A cell has about the area of a unit
// square, with rows one apart.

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

/// Of a cell that is not dead.
[[nodiscard]] int level_of(int state, int states);

/// The pixels that cover these cells.
[[nodiscard]] Box pixels_over(const Box& cells, int shrink);

/// Draws a raster again in a `view` that holds all its cells, shrunk no less.
[[nodiscard]] Raster reframe(const Raster& raster, const Box& view, int shrink);

/// Settles the scale of the pictures of one view, and gives their cells a size and a shape.
class Painter {
 public:
  /// Without a scale, the view is shrunk to a side of `room` pixels. Throws LimitError.
  Painter(const Rule& rule, const PictureStyle& style, const Box& view, std::int64_t room);

  [[nodiscard]] int shrink() const { return shrink_; }
  /// Of the finished picture, in pixels.
  [[nodiscard]] Offset size() const;

  /// Takes a raster of the view that is shrunk by `shrink()`. Large cells get a gap between them.
  [[nodiscard]] std::vector<Level> paint(Raster raster) const;

 private:
  [[nodiscard]] std::vector<Level> paint_squares(const Raster& raster) const;
  [[nodiscard]] std::vector<Level> paint_shapes(const Raster& raster) const;
  void choose_zoom(double scale, std::int64_t room);

  int shrink_;
  Lattice lattice_;
  /// The raster's pixels as cells near the origin, where triangles point as they did.
  Box cells_;
  std::int64_t zoom_ = 1;
};

}  // namespace accrue::life
