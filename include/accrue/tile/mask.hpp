#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace accrue::tile {

/// The shape of the cells. Each lattice numbers them by row and column.
enum class Lattice : std::uint8_t {
  kSquare,    ///< Squares, or cubes on a board with layers.
  kTriangle,  ///< Triangles that point up and down in turn, along each row and each column.
  kHexagon,   ///< Hexagons on a sheared grid, in which (r, c) also touches (r + 1, c + 1).
};

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 3> kLatticeNames{"square", "triangle", "hexagon"};

/// Which cells of a box belong to a board or to a tile.
struct Mask {
  std::size_t height = 0;
  std::size_t width = 0;
  /// Row by row, and layer after layer: 0 for a gap, and anything else for a cell.
  std::vector<std::uint8_t> cells{};
  std::size_t layers = 1;
  /// On the triangle lattice, whether the first place is that of a triangle that points down.
  bool starts_down = false;

  /// On the triangle lattice, whether the triangle at that place points up.
  [[nodiscard]] bool points_up(std::size_t row, std::size_t column) const {
    return ((row + column) % 2 == 0) != starts_down;
  }

  friend bool operator==(const Mask&, const Mask&) = default;
};

/// A place in a picture, in units of a square's side, with y downwards.
struct Point {
  double x;
  double y;
};

/// The corners of a place of `mask` as it is drawn, clockwise.
[[nodiscard]] std::vector<Point> corners_of(const Mask& mask, Lattice lattice, std::size_t row,
                                            std::size_t column);

/// How to read a drawing of a board or of tiles.
struct DrawingOptions {
  Lattice lattice = Lattice::kSquare;
  /// What messages call the text.
  std::string_view name = "input";
};

}  // namespace accrue::tile
