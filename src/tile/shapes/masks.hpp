#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "accrue/tile/board.hpp"
#include "tile/shapes/shape.hpp"

namespace accrue::tile {

/// In all the orientations of a tile set together.
inline constexpr std::uint64_t kMostCellsInSet = 1'000'000;

/// Rows, columns and layers.
using Sides = std::array<std::uint64_t, kAxes>;

[[nodiscard]] inline Sides sides_of(const Board& board) {
  return {board.height(), board.width(), board.layers()};
}

[[nodiscard]] inline Sides sides_of(Cell sides) {
  return {static_cast<std::uint64_t>(sides.row), static_cast<std::uint64_t>(sides.column),
          static_cast<std::uint64_t>(sides.layer)};
}

/// With every cell.
[[nodiscard]] Board box_of(const Sides& sides, Grid grid);

/// Throws LimitError if a box, whose second longest side this is, is too broad to be swept.
void check_breadth(std::uint64_t breadth);
/// The same if `board` is a box. A region may be thin, whatever its sides.
void check_breadth(const Board& board);

/// The product of the sides, or the largest word if it is more.
[[nodiscard]] std::uint64_t volume_of(const Sides& sides);

/// Throws InputError if the mask's sizes disagree or the lattice cannot have it, and LimitError
/// past kMaxDrawnCells.
void check_mask(const Mask& mask, Lattice lattice);

/// Throws as `check_mask`, InputError if it has no cell, and LimitError if its cells span more than
/// a tile may.
[[nodiscard]] Shape shape_of(const Mask& mask, Lattice lattice = Lattice::kSquare);

[[nodiscard]] Mask mask_of(const Shape& shape);

/// Throws LimitError if a tile may not be so large.
void check_tile_sides(const Sides& sides);

/// Throws LimitError if a drawing or a mask, which `what` names, may not be so large.
void check_drawn_sides(std::string_view what, const Sides& sides);

}  // namespace accrue::tile
