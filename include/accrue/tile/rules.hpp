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
  /// As `fault_free`, but only for the lines or planes between rows,
  bool no_horizontal_faults = false;
  /// or between columns. A symmetry must then keep that direction.
  bool no_vertical_faults = false;
};

}  // namespace accrue::tile
