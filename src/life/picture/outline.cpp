#include "life/picture/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace accrue::life {
namespace {

/// Of a triangle whose height is 1. It is also half the width of a hexagon, as its rows overlap.
constexpr double kHalfSide = std::numbers::inv_sqrt3;

Point hexagon_centre(Offset cell) {
  return {static_cast<double>(2 * cell.dx - cell.dy) * kHalfSide, static_cast<double>(cell.dy)};
}

std::int64_t rounded_down(double number) { return static_cast<std::int64_t>(std::floor(number)); }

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

}  // namespace accrue::life
