#pragma once

namespace accrue::tile {

/// Which tilings count. A function that takes tiles, a board and rules throws InputError if they
/// have no meaning together, as when the tiles and the board are of different lattices.
struct Rules {
  /// No four tiles meet at a point.
  bool tatami = false;
  /// Every inner line of the grid, or plane of a box, cuts a tile.
  bool fault_free = false;
  /// Tilings are the same if a symmetry of both the board and the tile set takes one to the other.
  /// On a wrapped board the shifts are among those.
  bool up_to_symmetry = false;
};

}  // namespace accrue::tile
