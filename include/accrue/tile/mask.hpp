#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace accrue::tile {

/// Which cells of a rectangle belong to a board or to a tile.
struct Mask {
  std::size_t height = 0;
  std::size_t width = 0;
  /// Row by row: 0 for a gap, and anything else for a cell.
  std::vector<std::uint8_t> cells{};

  friend bool operator==(const Mask&, const Mask&) = default;
};

}  // namespace accrue::tile
