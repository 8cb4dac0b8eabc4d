// Sweeps in which a count takes four bytes.
#pragma once

#include <cstdint>

#include "tile/numbers/remainders.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {

inline constexpr std::uint64_t kNarrowBytes = sizeof(std::uint32_t);
inline constexpr std::uint64_t kMostNarrowModulus = std::uint64_t{1} << 31;

/// The number of tilings. Modulo a number up to kMostNarrowModulus it takes one sweep. Otherwise a
/// sweep of floats bounds it, and there is one more for each 31 bits of that.
[[nodiscard]] Integer count_narrowly(const BoardSweep& sweep, Modulus modulus, Job& job);

/// Whether an earlier run of the job began that.
[[nodiscard]] bool has_begun_narrowly(const BoardSweep& sweep, const Job& job);

}  // namespace accrue::tile
