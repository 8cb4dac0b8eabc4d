#pragma once

#include <chrono>
#include <ostream>

#include "accrue/life/picture.hpp"

namespace accrue::cli {

/// Plays a run on standard output, two cells to a character. On a terminal each frame replaces
/// the last, 20 times a second at most; elsewhere the frames follow one another.
class Screen {
 public:
  /// Of the style, only the view and the speed apply.
  explicit Screen(const life::PictureStyle& style) : style_(style) {}

  void show(const life::Universe& universe, std::ostream& out);

 private:
  life::PictureStyle style_;
  life::Box view_;
  bool has_drawn_ = false;
  std::chrono::steady_clock::time_point next_frame_;
};

}  // namespace accrue::cli
