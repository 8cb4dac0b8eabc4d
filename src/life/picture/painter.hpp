#pragma once

#include "accrue/life/picture.hpp"
#include "life/picture/raster.hpp"

namespace accrue::life {

/// Throws InputError unless every value of the style is in its range.
void require_valid(const PictureStyle& style);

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
