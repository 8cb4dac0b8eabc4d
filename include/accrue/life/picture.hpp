#pragma once

#include <memory>
#include <optional>
#include <ostream>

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

/// Draws the universe as a PNG. A small pattern is enlarged, and one past 2,048 cells a side is
/// shrunk by a power of two. O(runs + pixels).
void write_png(std::ostream& out, const Universe& universe);
void write_png(std::ostream& out, const Universe& universe, const PictureStyle& style);

/// An animated GIF in the making. Its frames share one view, wide enough for all of them.
class Animation {
 public:
  explicit Animation(const Execution& execution = {});
  Animation(const PictureStyle& style, const Execution& execution);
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

}  // namespace accrue::life
