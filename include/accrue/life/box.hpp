#pragma once

#include <cstdint>

namespace accrue::life {

/// No cell lies further than this from the origin, so that every width fits 64 bits.
inline constexpr std::int64_t kMaxCoordinate = 4'000'000'000'000'000'000;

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

}  // namespace accrue::life
