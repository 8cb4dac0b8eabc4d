#pragma once

#include <cstdint>

#include "accrue/life/universe.hpp"
#include "life/geometry.hpp"

namespace accrue::life {

/// What one cell sees, for showing why it changes.
struct Window {
  /// As this cell applies them, with the box placed on the grid.
  Weights weights;
  std::int64_t count = 0;
  std::uint8_t state = 0;
  std::uint8_t next_state = 0;
};

/// `cell` must be on the grid. O(range^2).
[[nodiscard]] Window window_at(const Universe& universe, Offset cell);

}  // namespace accrue::life
