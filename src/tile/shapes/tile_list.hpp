// The language of tile sets.
#pragma once

#include <functional>
#include <string_view>

#include "accrue/tile/tile_set.hpp"
#include "io/input.hpp"

namespace accrue::tile {

/// As `TileSet::parse`, where `open` gives the drawings that an item "@NAME" stands for.
[[nodiscard]] TileSet parse_tile_list(std::string_view list,
                                      const std::function<io::Input(std::string_view name)>& open,
                                      const Execution& execution,
                                      Lattice lattice = Lattice::kSquare);

}  // namespace accrue::tile
