#pragma once

#include "accrue/tile/board.hpp"
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// Which tilings count.
struct Rules {
  /// No four tiles meet at a point.
  bool tatami = false;
  /// Every inner line of the grid, or plane of a box, cuts a tile.
  bool fault_free = false;
  /// Tilings are the same if a symmetry of both the board and the tile set takes one to the other.
  /// On a wrapped board the shifts are among those.
  bool up_to_symmetry = false;
};

/// A whole question. Whatever takes one throws InputError if its parts have no meaning together,
/// such as tiles and a board of different lattices.
struct Puzzle {
  TileSet tiles;
  Board board;
  Rules rules{};
};

/// The same question for each board of a family.
struct PuzzleFamily {
  TileSet tiles;
  BoardFamily boards;
  Rules rules{};

  [[nodiscard]] Puzzle at(std::uint64_t n) const { return {tiles, boards.at(n), rules}; }
};

}  // namespace accrue::tile
