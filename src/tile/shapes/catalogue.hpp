#pragma once

#include <optional>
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

}  // namespace accrue::tile
