// Counts dominoes and lozenges as Pfaffians (Kasteleyn, 1961).
#pragma once

#include "tile/cover/cell_order.hpp"
#include "tile/numbers/remainders.hpp"

namespace accrue::tile {

/// `order` has no symmetry, and its cover has only dimers. Each 62 bits of the count take time
/// cells * width^2, or on a torus four times as much, and so does one word modulo most numbers.
[[nodiscard]] Integer count_dimers(const CellOrder& order, Modulus modulus, Job& job);

}  // namespace accrue::tile
