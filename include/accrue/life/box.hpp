#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace accrue::life {

/// No cell lies further than this from the origin, so that every width fits 64 bits.
inline constexpr std::int64_t kMaxCoordinate = 4'000'000'000'000'000'000;

/// A move, or the position of a cell.
struct Offset {
  std::int64_t dx = 0;
  std::int64_t dy = 0;

  friend constexpr auto operator<=>(const Offset&, const Offset&) = default;
};

/// A rectangle of cells, from its top-left one. x grows rightward and y downward.
struct Box {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  /// The first column and the first row past the box.
  [[nodiscard]] constexpr std::int64_t right() const { return x + width; }
  [[nodiscard]] constexpr std::int64_t bottom() const { return y + height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// A box around the origin, placed as Golly places a bounded grid.
constexpr Box centred(std::int64_t width, std::int64_t height) {
  return {-(width / 2), -(height / 2), width, height};
}

constexpr Box moved(const Box& box, Offset by) {
  return {box.x + by.dx, box.y + by.dy, box.width, box.height};
}

/// With a margin of `by` on every side.
constexpr Box grown(const Box& box, Offset by) {
  return {box.x - by.dx, box.y - by.dy, box.width + 2 * by.dx, box.height + 2 * by.dy};
}

/// `Box{}` if they share no cell.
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
// Readers ask it for every run, and the compiler stops inlining in a part as large as this.
[[gnu::always_inline]] constexpr bool contains(const Box& outer, const Box& inner) {
  return inner.empty() || (inner.x >= outer.x && inner.x < outer.right() &&
                           inner.width <= outer.right() - inner.x && inner.y >= outer.y &&
                           inner.y < outer.bottom() && inner.height <= outer.bottom() - inner.y);
}

/// The number of cells, as a double because it can pass 64 bits.
constexpr double area(const Box& box) {
  return static_cast<double>(box.width) * static_cast<double>(box.height);
}

}  // namespace accrue::life
