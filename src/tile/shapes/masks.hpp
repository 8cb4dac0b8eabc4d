#pragma once

#include <cstdint>
#include <string_view>

#include "accrue/tile/mask.hpp"
#include "tile/shapes/shape.hpp"

namespace accrue::tile {

/// Throws InputError if the mask's sizes disagree, and LimitError past kMaxDrawnCells.
void check_mask(const Mask& mask);

/// Throws as `check_mask`, InputError if it has no cell, and LimitError if its cells span more than
/// a tile may.
[[nodiscard]] Shape shape_of(const Mask& mask);

[[nodiscard]] Mask mask_of(const Shape& shape);

/// Throws LimitError if a tile may not be so large.
void check_tile_sides(std::uint64_t height, std::uint64_t width);

/// Throws LimitError if a drawing or a mask, which `what` names, may not be so large.
void check_drawn_sides(std::string_view what, std::uint64_t height, std::uint64_t width);

}  // namespace accrue::tile
