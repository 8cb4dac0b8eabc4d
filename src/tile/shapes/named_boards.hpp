#pragma once

#include "accrue/tile/board_family.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {

/// An Aztec diamond, triangle or hexagon, on a lattice that has it. Only a hexagon uses all three
/// `sides`, and its first is the top. Throws LimitError past kMaxDrawnCells.
[[nodiscard]] Board named_board(BoardFamily::Outline outline, const Sides& sides, Lattice lattice);

}  // namespace accrue::tile
