#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "accrue/life/universe.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

/// How bright a pixel is: 0 for no cell, 255 for a live one, and dimmer as a cell decays.
using Level = std::uint8_t;
using Colour = std::array<std::uint8_t, 3>;

/// Of a cell that is not dead.
[[nodiscard]] int level_of(int state, int states);

/// The colour of each level.
[[nodiscard]] const std::array<Colour, 256>& palette();

/// A picture of some cells, in which a pixel stands for a square of side 2^`shrink`.
struct Raster {
  int shrink = 0;
  /// In pixels, counted from the one that holds the origin.
  Box box;
  std::vector<Level> levels;

  [[nodiscard]] Level at(std::int64_t x, std::int64_t y) const { return levels[y * box.width + x]; }
};

/// The cells worth showing of a pattern in `box`: a margin more, or a whole grid if that is not
/// much more.
[[nodiscard]] Box view_of(const Rule& rule, const Box& box);

/// The pixels that cover these cells.
[[nodiscard]] Box pixels_over(const Box& cells, int shrink);

/// The least with which `view` fits `room`, at least 2 x 2.
[[nodiscard]] int shrink_to_fit(const Box& view, Offset room);

/// Draws the cells in `view`. O(runs + pixels), and for a tree that is shrunk far, O(pixels).
[[nodiscard]] Raster rasterize(const Universe& universe, const Box& view, int shrink);

/// Draws a raster again in a `view` that holds all its cells, shrunk no less.
[[nodiscard]] Raster reframe(const Raster& raster, const Box& view, int shrink);

}  // namespace accrue::life
