#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// How a picture is drawn. Whatever takes one throws InputError for a value that is out of range,
/// and LimitError if a scale makes a side of over 8,192 pixels.
struct PictureStyle {
  /// Pixels along a cell: a whole number up to 256, or 1/2, 1/4, 1/8 and so on. 0 means to fit.
  double scale = 0;
  /// The cells to show. By default all that live, with a margin.
  std::optional<Box> view{};
  /// From 0.01 to 50. A GIF rounds each frame to hundredths of a second.
  double frames_per_second = 20;
  /// Whether hexagons and triangles are drawn as the squares of Golly's grid. They always are with
  /// under two pixels to a cell.
  bool square_cells = false;
};

/// Throws InputError unless every value of the style is in its range.
void require_valid(const PictureStyle& style);

/// Draws the universe as a PNG. A small pattern is enlarged, and one past 2,048 cells a side is
/// shrunk by a power of two. O(runs + pixels).
void write_png(std::ostream& out, const Universe& universe, const PictureStyle& style = {});

/// An animated GIF in the making. Its frames share one view, wide enough for all of them.
class Animation {
 public:
  explicit Animation(const PictureStyle& style = {}, const Execution& execution = {});
  Animation(Animation&& other) noexcept;
  Animation& operator=(Animation&& other) noexcept;
  ~Animation();

  /// Keeps a picture of the universe as it is now, of 1 MB at most unless the style has a scale.
  /// O(runs + pixels). Throws LimitError if the frames outgrow the memory allowed, and InputError
  /// if the rule is not that of the other frames.
  void add_frame(const Universe& universe);

  /// Writes a GIF that loops. Throws InputError if there is no frame.
  void write_gif(std::ostream& out) const;

 private:
  struct Frames;

  std::unique_ptr<Frames> frames_;
};

/// How bright a pixel is: 0 for no cell, 255 for a live one, and dimmer as a cell decays.
using Level = std::uint8_t;
/// Red, green and blue.
using Colour = std::array<std::uint8_t, 3>;

/// The colour in which pictures show each level.
[[nodiscard]] const std::array<Colour, 256>& palette();

/// Cells as pixels, for a program that draws them itself.
struct Raster {
  /// A pixel stands for a square of 2^`shrink` cells a side.
  int shrink = 0;
  /// In pixels, counted from the one that holds the origin.
  Box box;
  std::vector<Level> levels;

  /// Counted from the corner of the box.
  [[nodiscard]] Level at(std::int64_t x, std::int64_t y) const { return levels[y * box.width + x]; }
};

/// The cells that a picture shows of a pattern in `box`: a margin more, or a whole grid if that is
/// not much more.
[[nodiscard]] Box view_of(const Rule& rule, const Box& box);

/// The least shrink with which `view` fits `room` pixels, which counts as at least 2 x 2.
[[nodiscard]] int shrink_to_fit(const Box& view, Offset room);

/// Draws the cells in `view`. O(runs + pixels), and O(pixels) for a tree that is shrunk far.
/// Throws InputError unless `shrink` is from 0 to 63, and LimitError past 2^30 pixels.
[[nodiscard]] Raster rasterize(const Universe& universe, const Box& view, int shrink);

/// What one cell sees, for showing why it changes.
struct Window {
  /// As this cell applies them, with the box placed on the grid.
  Weights weights;
  std::int64_t count = 0;
  std::uint8_t state = 0;
  std::uint8_t next_state = 0;
};

/// O(range^2). Throws InputError if `cell` is off the grid, and as `Universe::pattern` does.
[[nodiscard]] Window window_at(const Universe& universe, Offset cell);

}  // namespace accrue::life
