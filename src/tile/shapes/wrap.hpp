#pragma once

#include "accrue/tile/board.hpp"

namespace accrue::tile {

/// Whether the two ends of `axis` are glued together.
[[nodiscard]] constexpr bool is_glued(Wrap wrap, int axis) {
  if (axis == 0) return wrap == Wrap::kHeight || wrap == Wrap::kTorus || wrap == Wrap::kKlein;
  return axis == 1 && wrap != Wrap::kNone && wrap != Wrap::kHeight;
}

/// Whether the rows come back upside down from a trip round the width.
[[nodiscard]] constexpr bool is_twisted(Wrap wrap) {
  return wrap == Wrap::kMoebius || wrap == Wrap::kKlein;
}

/// Whether a slice across `axis` touches its fellow from the other end.
[[nodiscard]] constexpr bool is_folded(Wrap wrap, int axis) {
  return is_glued(wrap, axis) || (axis == 0 && is_twisted(wrap));
}

}  // namespace accrue::tile
