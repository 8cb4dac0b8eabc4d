#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace accrue::tile {

/// The shape of the cells. Each lattice numbers them by row and column.
enum class Lattice : std::uint8_t {
  kSquare,    ///< Squares, or cubes on a board with layers.
  kTriangle,  ///< Triangles that point up and down in turn, along each row and each column.
  kHexagon,   ///< Hexagons on a sheared grid, in which (r, c) also touches (r + 1, c + 1).
};

/// Which cells of a box belong to a board or to a tile.
struct Mask {
  std::size_t height = 0;
  std::size_t width = 0;
  /// Row by row, and layer after layer: 0 for a gap, and anything else for a cell.
  std::vector<std::uint8_t> cells{};
  std::size_t layers = 1;
  /// On the triangle lattice, whether the first place is that of a triangle that points down.
  bool starts_down = false;

  friend bool operator==(const Mask&, const Mask&) = default;
};

}  // namespace accrue::tile
