#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tile/shapes/shape.hpp"

namespace accrue::tile {

/// The cells in each member of a family such as "trominoes", in any case, singular or plural.
[[nodiscard]] std::optional<int> family_size(std::string_view name);

/// A piece with a customary name such as "T4", in any case.
[[nodiscard]] std::optional<Shape> named_shape(std::string_view name);

/// The customary name of a piece that `freedom` can move onto `shape`, if there is one.
[[nodiscard]] std::optional<std::string> name_of(const Shape& shape, Freedom freedom);

/// The `#` cells of `rows`. Throws InputError if there are none, and LimitError if they span more
/// than a tile may.
[[nodiscard]] Shape drawn_shape(std::span<const std::string_view> rows);

/// Throws LimitError if a tile may not be so large.
void check_tile_sides(std::uint64_t height, std::uint64_t width);

}  // namespace accrue::tile
