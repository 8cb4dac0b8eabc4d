#pragma once

#include <cstdint>

#include "accrue/life/box.hpp"

namespace accrue::life {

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
