#pragma once

#include <algorithm>
#include <cstdint>

namespace accrue {

/// The positions from `begin` up to, but not including, `end`, counted from zero.
struct Range {
  std::int64_t begin = 0;
  std::int64_t end = 0;

  /// The positions at most `radius` away from `centre`.
  [[nodiscard]] static constexpr Range around(std::int64_t centre, std::int64_t radius) {
    return {centre - radius, centre + radius + 1};
  }

  /// The number of positions; 0 when `end` is not past `begin`.
  [[nodiscard]] constexpr std::int64_t size() const { return end > begin ? end - begin : 0; }

  /// The part that lies in [0, `limit`). It may be empty, but is never reversed.
  [[nodiscard]] constexpr Range clamped(std::int64_t limit) const {
    const std::int64_t first = std::clamp<std::int64_t>(begin, 0, limit);
    return {first, std::clamp(end, first, limit)};
  }

  friend constexpr bool operator==(Range, Range) = default;
};

}  // namespace accrue
