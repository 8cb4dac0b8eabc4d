// A pattern is a stack of bit planes. Plane 0 marks the live cells, the only ones that usually
// count as neighbours. The others spell, in binary, the age of each decaying cell: its state
// less 1.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/life/box.hpp"
#include "accrue/life/pattern.hpp"
#include "life/cells/bit_plane.hpp"

namespace accrue::life {

using Planes = std::vector<BitPlane>;

inline constexpr int kMaxPlanes = 9;

struct detail::PatternAccess {
  static constexpr auto kPlanes = &Pattern::planes_;
};

inline Planes& planes_of(Pattern& pattern) { return pattern.*detail::PatternAccess::kPlanes; }
inline const Planes& planes_of(const Pattern& pattern) {
  return pattern.*detail::PatternAccess::kPlanes;
}

/// A state's bit in each plane.
constexpr unsigned plane_bits(int state) { return state < 2 ? state : (state - 1) << 1; }
constexpr std::uint8_t state_of(unsigned bits) { return bits < 2 ? bits : (bits >> 1) + 1; }

/// The planes that the states below `states` need.
constexpr int planes_for(int states) { return std::bit_width(plane_bits(states - 1)); }

/// The memory that the tiles take. O(1).
inline std::uint64_t bytes_held(const Planes& planes) {
  std::uint64_t tiles = 0;
  for (const BitPlane& plane : planes) tiles += plane.tiles().size();
  return tiles * BitPlane::kBytesPerTile;
}

/// The smallest box around the occupied cells. O(tiles).
[[nodiscard]] Box box_of(const Planes& planes);

/// The highest state that a cell is in. O(tiles).
[[nodiscard]] int highest_state(const Planes& planes);

/// Throws LimitError if `box` passes `kMaxCoordinate`.
void require_coordinates_fit(const Box& box);

/// The highest state in an array such as `Pattern::set_cells` takes. Throws as that does.
[[nodiscard]] int highest_state(const Box& box, std::span<const std::uint8_t> states,
                                std::size_t stride);

}  // namespace accrue::life
