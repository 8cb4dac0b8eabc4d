// A tiling as the list of its tiles, which is how each method finds it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "accrue/tile/tilings.hpp"
#include "tile/cover/cover.hpp"

namespace accrue::tile {

struct ColouredPlacement {
  Placement placement;
  /// From 0.
  std::uint32_t colour = 0;

  friend auto operator<=>(const ColouredPlacement&, const ColouredPlacement&) = default;
};

using Layout = std::vector<ColouredPlacement>;

/// Whether none of the `symmetries` makes a lesser one of it. Just one of each class is so.
[[nodiscard]] bool leads_its_class(Layout layout, const Cover& cover,
                                   std::span<const Motion> symmetries);

[[nodiscard]] Tiling tiling_of(const Layout& layout, const Cover& cover);

}  // namespace accrue::tile
