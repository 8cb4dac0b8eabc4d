#pragma once

#include <algorithm>
#include <cstdint>

#include "accrue/life/box.hpp"

namespace accrue::life {

struct Offset {
  std::int64_t dx = 0;
  std::int64_t dy = 0;

  friend constexpr auto operator<=>(const Offset&, const Offset&) = default;
};

inline constexpr Box kEverywhere{-kMaxCoordinate, -kMaxCoordinate, 2 * kMaxCoordinate + 1,
                                 2 * kMaxCoordinate + 1};

constexpr std::int64_t floor_div(std::int64_t a, std::int64_t b) {
  return a / b - (a % b < 0 ? 1 : 0);
}
constexpr std::int64_t floor_mod(std::int64_t a, std::int64_t b) {
  return a % b + (a % b < 0 ? b : 0);
}
constexpr std::int64_t ceil_div(std::int64_t a, std::int64_t b) { return -floor_div(-a, b); }
constexpr std::int64_t round_up(std::int64_t a, std::int64_t b) { return ceil_div(a, b) * b; }

/// A box around the origin, placed as Golly places a bounded grid.
constexpr Box centred(std::int64_t width, std::int64_t height) {
  return {-(width / 2), -(height / 2), width, height};
}

constexpr Box moved(const Box& box, Offset by) {
  return {box.x + by.dx, box.y + by.dy, box.width, box.height};
}

constexpr Box grown(const Box& box, Offset by) {
  return {box.x - by.dx, box.y - by.dy, box.width + 2 * by.dx, box.height + 2 * by.dy};
}

constexpr Box intersection(const Box& a, const Box& b) {
  const std::int64_t x = std::max(a.x, b.x);
  const std::int64_t y = std::max(a.y, b.y);
  const Box both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return both.empty() ? Box{} : both;
}

/// The smallest box around both.
constexpr Box hull(const Box& a, const Box& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const std::int64_t x = std::min(a.x, b.x);
  const std::int64_t y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Safe for any `inner`, even one whose far edges would overflow.
/// Readers ask it for every run, and the compiler stops inlining in a part as large as this.
[[gnu::always_inline]] constexpr bool contains(const Box& outer, const Box& inner) {
  return inner.empty() || (inner.x >= outer.x && inner.x < outer.right() &&
                           inner.width <= outer.right() - inner.x && inner.y >= outer.y &&
                           inner.y < outer.bottom() && inner.height <= outer.bottom() - inner.y);
}

/// The number of cells, as a double because it can pass 64 bits.
constexpr double area(const Box& box) {
  return static_cast<double>(box.width) * static_cast<double>(box.height);
}

/// Cuts `box` along the endless lattice of copies of `unit`. Calls `visit(piece, shift)` for each
/// copy that it meets, where `shift` moves `unit` onto that copy.
template <class Visit>
void cut_along(const Box& unit, const Box& box, Visit visit) {
  if (box.empty()) return;
  const std::int64_t first_dx = floor_div(box.x - unit.x, unit.width) * unit.width;
  const std::int64_t first_dy = floor_div(box.y - unit.y, unit.height) * unit.height;
  for (Offset shift{0, first_dy}; unit.y + shift.dy < box.bottom(); shift.dy += unit.height) {
    for (shift.dx = first_dx; unit.x + shift.dx < box.right(); shift.dx += unit.width) {
      visit(intersection(moved(unit, shift), box), shift);
    }
  }
}

}  // namespace accrue::life
