#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tile/shapes/shape.hpp"

namespace accrue::tile {

using NamedShapes = std::vector<std::pair<std::string, Shape>>;

/// All the connected shapes of some size.
struct Family {
  Grid grid;
  int size;

  /// One of each, where two are the same if `freedom` maps one to the other.
  [[nodiscard]] NamedShapes members(Freedom freedom) const;
};

/// A family such as "trominoes" or "hexiamonds", in any case, singular or plural.
[[nodiscard]] std::optional<Family> named_family(std::string_view name);

/// The seven pieces of the Soma cube.
[[nodiscard]] NamedShapes soma_pieces();

/// A polyomino with a customary name such as "T4", in any case.
[[nodiscard]] std::optional<Shape> named_shape(std::string_view name);

}  // namespace accrue::tile
