#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <ostream>
#include <thread>
#include <utility>

#include "accrue/life/picture.hpp"
#include "cli/terminal.hpp"

namespace accrue::cli {

/// Plays a run on standard output, two cells to a character. On a terminal each frame replaces
/// the last; elsewhere the frames follow one another.
class Screen {
 public:
  /// Of the style, only the view and the speed apply.
  explicit Screen(const life::PictureStyle& style) : style_(style) {}

  void show(const life::Universe& universe, std::ostream& out) {
    // The view holds still until the pattern leaves it.
    const life::Box box = universe.box();
    if (!has_drawn_ || !life::contains(view_, box)) {
      const std::int64_t slack = std::max<std::int64_t>(std::max(box.width, box.height) / 8, 6);
      view_ = life::view_of(universe.rule(), life::grown(box, {slack, slack}));
    }
    const TerminalSize size = terminal_size(Stream::kOutput);
    const life::Box view = style_.view.value_or(view_);
    const life::Offset room{std::max(size.columns, 2), std::max(2 * (size.rows - 2), 2)};
    const life::Raster raster = life::rasterize(universe, view, life::shrink_to_fit(view, room));

    const bool is_live = is_terminal(Stream::kOutput);
    const std::string_view end_of_line = is_live ? "\x1b[K\n" : "\n";
    std::string frame = !is_live ? "" : has_drawn_ ? "\x1b[H" : "\x1b[2J\x1b[H";
    frame += fmt::format("generation {}, population {}", universe.generation(),
                         universe.population_digits());
    if (raster.shrink > 0) frame += fmt::format(", scale 1:{}", std::int64_t{1} << raster.shrink);
    frame += end_of_line;
    for (std::int64_t y = 0; y < raster.box.height; y += 2) {
      (frame += text_row(raster, y, use_colour())) += end_of_line;
    }
    if (is_live) {
      frame += "\x1b[J";
      std::this_thread::sleep_until(next_frame_);
      next_frame_ = std::chrono::steady_clock::now() +
                    std::chrono::milliseconds(std::lround(1000 / style_.frames_per_second));
    }
    out << frame << std::flush;
    has_drawn_ = true;
  }

 private:
  static std::string text_row(const life::Raster& raster, std::int64_t y, bool in_colour) {
    constexpr std::array kHalves{" ", "▀", "▄", "█"};
    std::string row;
    std::pair<int, int> colours{-1, -1};
    for (std::int64_t x = 0; x < raster.box.width; ++x) {
      const int upper = raster.at(x, y);
      const int lower = y + 1 < raster.box.height ? raster.at(x, y + 1) : 0;
      if (in_colour && std::exchange(colours, {upper, lower}) != std::pair(upper, lower)) {
        const life::Colour& front = life::palette()[upper];
        const life::Colour& back = life::palette()[lower];
        row += fmt::format("\x1b[38;2;{};{};{};48;2;{};{};{}m", front[0], front[1], front[2],
                           back[0], back[1], back[2]);
      }
      row += in_colour ? kHalves[1] : kHalves[(upper > 0 ? 1 : 0) + (lower > 0 ? 2 : 0)];
    }
    return in_colour ? row + "\x1b[0m" : row;
  }

  life::PictureStyle style_;
  life::Box view_;
  bool has_drawn_ = false;
  std::chrono::steady_clock::time_point next_frame_;
};

}  // namespace accrue::cli
