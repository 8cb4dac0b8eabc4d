// The families whose members depend on the board, since they have one of each size that fits it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "tile/shapes/catalogue.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {

enum class SizedFamily : std::uint8_t { kSquares, kRectangles, kBars, kCubes, kBricks };

/// By its name in the plural, in any case.
[[nodiscard]] std::optional<SizedFamily> sized_family(std::string_view name);
[[nodiscard]] std::string_view name_of(SizedFamily family);

/// Whether its members have layers.
[[nodiscard]] inline bool is_solid(SizedFamily family) {
  return family == SizedFamily::kCubes || family == SizedFamily::kBricks;
}

/// Whether its members are as long as the board, and not only as its short side.
[[nodiscard]] inline bool spans_board(SizedFamily family) {
  return family != SizedFamily::kSquares && family != SizedFamily::kCubes;
}

/// Throws InputError, naming the family that is meant, if this one is not for such a board.
void check_dimensions(SizedFamily family, bool is_board_solid);

/// Whether `shape` is a member of some size, in some orientation.
[[nodiscard]] bool is_member(SizedFamily family, const Shape& shape);

/// Those that fit within `room`, where two are the same if `freedom` maps one to the other. Throws
/// LimitError if there are too many, or one is too long for a tile.
[[nodiscard]] NamedShapes members_of(SizedFamily family, Sides room, Freedom freedom);

}  // namespace accrue::tile
