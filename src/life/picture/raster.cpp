#include <algorithm>
#include <cmath>
#include <utility>

#include "accrue/error.hpp"
#include "life/hashlife/quadtree.hpp"
#include "life/picture/painter.hpp"

namespace accrue::life {
namespace {

/// Anything dimmer would be lost against the background.
constexpr int kDimmest = 64;

/// Averages the levels of the cells under each pixel. They must come from the top down, so that
/// only one row of sums is open at a time.
class Canvas {
 public:
  Canvas(const Box& view, int shrink)
      : shrink_(shrink),
        box_(pixels_over(view, shrink)),
        levels_(box_.width * box_.height),
        sums_(box_.width) {}

  /// Adds so many live cells to the pixel nearest to this cell.
  void add(Offset cell, float population) {
    open_row(std::clamp(cell.dy >> shrink_, box_.y, box_.bottom() - 1));
    const std::int64_t x = std::clamp(cell.dx >> shrink_, box_.x, box_.right() - 1);
    sums_[x - box_.x] += std::ldexp(population, -2 * shrink_) * 255;
  }

  /// Adds a row of squares, each of side 2^`shrink`, placed in units of that side.
  void add(Box row, int shrink, int level) {
    const int further = shrink_ - shrink;
    const float share = std::ldexp(static_cast<float>(level), -2 * further);
    const Box pixels = intersection(pixels_over(row, further), box_);
    if (!pixels.empty()) open_row(pixels.y);
    for (std::int64_t x = pixels.x; x < pixels.right(); ++x) {
      const std::int64_t squares =
          std::min((x + 1) << further, row.right()) - std::max(x << further, row.x);
      sums_[x - box_.x] += share * static_cast<float>(squares);
    }
  }

  [[nodiscard]] Raster raster() && {
    close_row();
    return {shrink_, box_, std::move(levels_)};
  }

 private:
  void open_row(std::int64_t y) {
    if (y - box_.y == open_row_) return;
    close_row();
    open_row_ = y - box_.y;
  }

  void close_row() {
    std::ranges::transform(sums_, levels_.begin() + open_row_ * box_.width, [&](float sum) {
      // The root lifts thin patterns, which would otherwise all be equally dim.
      const float level = shrink_ == 0 ? sum : std::sqrt(255 * sum);
      return static_cast<Level>(sum > 0 ? std::clamp<float>(level, kDimmest, 255) : 0);
    });
    std::ranges::fill(sums_, 0.0F);
  }

  int shrink_;
  Box box_;
  std::vector<Level> levels_;
  std::int64_t open_row_ = 0;
  std::vector<float> sums_;
};

}  // namespace

int level_of(int state, int states) {
  constexpr int kFirstDecaying = 200;
  if (state == 1) return 255;
  return kFirstDecaying - (kFirstDecaying - kDimmest) * (state - 2) / std::max(states - 3, 1);
}

const std::array<Colour, 256>& palette() {
  static constexpr auto kPalette = [] {
    constexpr std::array<Colour, 5> kStops{
        {{16, 20, 38}, {84, 62, 150}, {200, 72, 124}, {250, 150, 70}, {255, 244, 200}}};
    std::array<Colour, 256> colours{};
    for (int level = 0; level < 256; ++level) {
      const Colour& low = kStops[level / 64];
      const Colour& high = kStops[level / 64 + 1];
      for (int i = 0; i < 3; ++i)
        colours[level][i] = low[i] + (high[i] - low[i]) * (level % 64) / 63;
    }
    return colours;
  }();
  return kPalette;
}

Box view_of(const Rule& rule, const Box& box) {
  const std::int64_t margin = std::max<std::int64_t>(std::max(box.width, box.height) / 16, 2);
  const Box view = intersection(grown(box, {margin, margin}), rule.grid());
  return area(rule.grid()) <= std::max(4 * area(view), 128.0 * 128) ? rule.grid() : view;
}

Box pixels_over(const Box& cells, int shrink) {
  const std::int64_t x = cells.x >> shrink;
  const std::int64_t y = cells.y >> shrink;
  return {x, y, ((cells.right() - 1) >> shrink) - x + 1, ((cells.bottom() - 1) >> shrink) - y + 1};
}

int shrink_to_fit(const Box& view, Offset room) {
  int shrink = 0;
  for (Box box = view; box.width > std::max<std::int64_t>(room.dx, 2) ||
                       box.height > std::max<std::int64_t>(room.dy, 2);) {
    box = pixels_over(view, ++shrink);
  }
  return shrink;
}

Raster rasterize(const Universe& universe, const Box& view, int shrink) {
  if (shrink < 0 || shrink > 63) throw InputError("a raster's shrink must be from 0 to 63");
  if (view.empty()) return {shrink, {}, {}};
  if (area(pixels_over(view, shrink)) > 0x1p30)
    throw LimitError("a raster has 2^30 pixels at most");
  Canvas canvas(view, shrink);
  const int states = universe.rule().states();
  const auto add_run = [&](const Run& run) {
    const Box seen = intersection({run.x, run.y, run.length, 1}, view);
    if (!seen.empty()) canvas.add(seen, 0, level_of(run.state, states));
  };
  if (const Quadtree* tree = tree_of(universe); tree == nullptr) {
    universe.pattern().for_each_run(add_run);
  } else if (shrink < tree->forest().shape().level) {
    tree->for_each_run(view, add_run);
  } else {
    tree->for_each_square(view, shrink, [&](Offset corner, CellCount population) {
      canvas.add(corner, static_cast<float>(population));
    });
  }
  return std::move(canvas).raster();
}

Raster reframe(const Raster& raster, const Box& view, int shrink) {
  Canvas canvas(view, shrink);
  for (std::int64_t y = 0; y < raster.box.height; ++y) {
    for (std::int64_t x = 0; x < raster.box.width; ++x) {
      const int level = raster.at(x, y);
      if (level == 0) continue;
      canvas.add({raster.box.x + x, raster.box.y + y, 1, 1}, raster.shrink,
                 raster.shrink == 0 ? level : level * level / 255);
    }
  }
  return std::move(canvas).raster();
}

}  // namespace accrue::life
