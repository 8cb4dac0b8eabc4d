#include "life/picture/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::life {
namespace {

/// Of a triangle whose height is 1. It is also half the width of a hexagon, as its rows overlap.
constexpr double kHalfSide = std::numbers::inv_sqrt3;

Point hexagon_centre(Offset cell) {
  return {static_cast<double>(2 * cell.dx - cell.dy) * kHalfSide, static_cast<double>(cell.dy)};
}

std::int64_t rounded_down(double number) { return static_cast<std::int64_t>(std::floor(number)); }

constexpr std::int64_t kMostPixelsAcross = 8192;
constexpr double kPleasantSide = 640;
constexpr double kLargestFittedZoom = 24;
/// With fewer pixels than these, a cell's shape does not show, or it cannot spare a gap.
constexpr double kLeastShapedZoom = 4;
constexpr std::int64_t kLeastGappedZoom = 8;

int shrink_for(double scale, const Box& view, std::int64_t room) {
  return scale == 0 ? shrink_to_fit(view, {room, room}) : std::max(-std::ilogb(scale), 0);
}

[[noreturn]] void refuse_picture(const Box& view) {
  throw LimitError(fmt::format(
      "at this scale, {} x {} cells make a picture past 8,192 pixels a side; take a smaller scale "
      "or view",
      view.width, view.height));
}

}  // namespace

std::vector<Point> outline_of(Offset cell, Lattice lattice) {
  const auto x = static_cast<double>(cell.dx);
  const auto y = static_cast<double>(cell.dy);
  if (lattice == Lattice::kSquare) return {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
  if (lattice == Lattice::kTriangular) {
    const double base = ((cell.dx ^ cell.dy) & 1) == 0 ? y : y + 1;
    return {{(x - 1) * kHalfSide, base},
            {(x + 1) * kHalfSide, base},
            {x * kHalfSide, 2 * y + 1 - base}};
  }
  const double middle = hexagon_centre(cell).x;
  const double left = middle - kHalfSide;
  const double right = middle + kHalfSide;
  return {{middle, y - 2.0 / 3}, {right, y - 1.0 / 3}, {right, y + 1.0 / 3},
          {middle, y + 2.0 / 3}, {left, y + 1.0 / 3},  {left, y - 1.0 / 3}};
}

Offset cell_at(Point point, Lattice lattice) {
  const std::int64_t row = rounded_down(point.y);
  if (lattice == Lattice::kSquare) return {rounded_down(point.x), row};
  const double across = point.x / kHalfSide;
  if (lattice == Lattice::kTriangular) {
    // Between the middles of two cells runs one slanted side.
    const std::int64_t left = rounded_down(across);
    const double depth = point.y - static_cast<double>(row);
    const double side = ((left ^ row) & 1) == 0 ? 1 - depth : depth;
    return {left + (across - static_cast<double>(left) > side ? 1 : 0), row};
  }
  const auto nearest_in = [&](std::int64_t y) {
    const Offset cell{rounded_down((across + static_cast<double>(y) + 1) / 2), y};
    const Point centre = hexagon_centre(cell);
    const Point away{centre.x - point.x, centre.y - point.y};
    return std::pair(away.x * away.x + away.y * away.y, cell);
  };
  return std::min(nearest_in(row), nearest_in(row + 1)).second;
}

Frame hull(const Frame& a, const Frame& b) {
  return {{std::min(a.least.x, b.least.x), std::min(a.least.y, b.least.y)},
          {std::max(a.most.x, b.most.x), std::max(a.most.y, b.most.y)}};
}

Frame frame_of(const Box& cells, Lattice lattice) {
  Frame frame{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
  for (const std::int64_t x : {cells.x, cells.right() - 1}) {
    for (const std::int64_t y : {cells.y, cells.bottom() - 1}) {
      for (const Point corner : outline_of({x, y}, lattice)) frame = hull(frame, {corner, corner});
    }
  }
  return frame;
}

void require_valid(const PictureStyle& style) {
  const double scale = style.scale;
  const bool is_whole = scale >= 0 && scale <= 256 && scale == std::floor(scale);
  const bool is_halved = scale >= 0x1p-62 && scale < 1 && scale == std::exp2(std::ilogb(scale));
  if (!is_whole && !is_halved) {
    throw InputError(fmt::format(
        "a scale is a whole number up to 256, or 1/2, 1/4, 1/8 and so on, not {}", scale));
  }
  if (style.view && (style.view->empty() || !contains(kEverywhere, *style.view))) {
    throw InputError("a view needs a width and a height, and must lie within 4 * 10^18");
  }
  if (const double rate = style.frames_per_second; std::isnan(rate) || rate < 0.01 || rate > 50) {
    throw InputError(fmt::format("a GIF has from 0.01 to 50 frames a second, not {}", rate));
  }
}

Painter::Painter(const Rule& rule, const PictureStyle& style, const Box& view, std::int64_t room)
    : shrink_(shrink_for(style.scale, view, room)),
      lattice_(style.square_cells || shrink_ > 0 ? Lattice::kSquare : rule.lattice()),
      cells_(pixels_over(view, shrink_)) {
  if (std::max(cells_.width, cells_.height) > kMostPixelsAcross) refuse_picture(view);
  const Box corner = rule.topology() == Topology::kUnbounded ? Box{} : rule.grid();
  cells_ = {(view.x ^ view.y ^ corner.x ^ corner.y) & 1, 0, cells_.width, cells_.height};
  choose_zoom(style.scale, room);
  if (zoom_ < 2) lattice_ = Lattice::kSquare;
  if (std::max(size().dx, size().dy) > kMostPixelsAcross) refuse_picture(view);
}

void Painter::choose_zoom(double scale, std::int64_t room) {
  if (scale == 0) {
    const Frame frame = frame_of(cells_, lattice_);
    const double side = std::max(frame.width(), frame.height());
    scale = std::min(kPleasantSide / side, kLargestFittedZoom);
    if (lattice_ != Lattice::kSquare) {
      scale = std::max(scale, std::min(static_cast<double>(room) / side, kLeastShapedZoom));
    }
  }
  zoom_ = std::max<std::int64_t>(static_cast<std::int64_t>(scale), 1);
}

Offset Painter::size() const {
  const Frame frame = frame_of(cells_, lattice_);
  const auto pixels = [&](double length) {
    return static_cast<std::int64_t>(std::ceil(length * static_cast<double>(zoom_)));
  };
  return {pixels(frame.width()), pixels(frame.height())};
}

std::vector<Level> Painter::paint(Raster raster) const {
  if (zoom_ == 1) return std::move(raster.levels);
  return lattice_ == Lattice::kSquare ? paint_squares(raster) : paint_shapes(raster);
}

std::vector<Level> Painter::paint_squares(const Raster& raster) const {
  const auto [width, height] = size();
  const std::int64_t filled = zoom_ >= kLeastGappedZoom ? zoom_ - 1 : zoom_;
  std::vector<Level> levels(width * height);
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < cells_.width && y % zoom_ < filled; ++x) {
      std::fill_n(&levels[y * width + x * zoom_], filled, raster.at(x, y / zoom_));
    }
  }
  return levels;
}

std::vector<Level> Painter::paint_shapes(const Raster& raster) const {
  const auto [width, height] = size();
  const Point corner = frame_of(cells_, lattice_).least;
  const auto cell_under = [&](std::int64_t x, std::int64_t y) {
    const auto zoom = static_cast<double>(zoom_);
    return cell_at({corner.x + (static_cast<double>(x) + 0.5) / zoom,
                    corner.y + (static_cast<double>(y) + 0.5) / zoom},
                   lattice_);
  };
  std::vector<Level> levels(width * height);
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) {
      const Offset cell = cell_under(x, y);
      if (!contains(cells_, {cell.dx, cell.dy, 1, 1})) continue;
      const Level level = raster.at(cell.dx - cells_.x, cell.dy);
      const bool is_gap = level != 0 && zoom_ >= kLeastGappedZoom &&
                          (cell_under(x + 1, y) != cell || cell_under(x, y + 1) != cell);
      levels[y * width + x] = is_gap ? 0 : level;
    }
  }
  return levels;
}

}  // namespace accrue::life
