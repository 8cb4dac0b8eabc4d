#pragma once

#include <memory>
#include <ostream>

#include "accrue/execution.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// Draws the universe as a PNG. A small pattern is enlarged, and one past 2,048 cells a side is
/// shrunk by a power of two. O(runs + pixels).
void write_png(std::ostream& out, const Universe& universe);

/// An animated GIF in the making. Its frames share one view, wide enough for all of them.
class Animation {
 public:
  explicit Animation(const Execution& execution = {});
  Animation(Animation&& other) noexcept;
  Animation& operator=(Animation&& other) noexcept;
  ~Animation();

  /// Keeps a picture of the universe as it is now, of 1 MB at most. O(runs + pixels).
  /// Throws LimitError if the frames outgrow the memory allowed, and InputError if the rule is not
  /// that of the other frames.
  void add_frame(const Universe& universe);

  /// Writes a GIF that loops at 20 frames a second. Throws InputError if there is no frame.
  void write_gif(std::ostream& out) const;

 private:
  struct Frames;

  std::unique_ptr<Frames> frames_;
};

}  // namespace accrue::life
