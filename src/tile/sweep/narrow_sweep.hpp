// Sweeps in which a count takes four bytes.
#pragma once

#include <cstdint>

#include "tile/numbers/remainders.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

inline constexpr std::uint64_t kNarrowBytes = sizeof(std::uint32_t);
inline constexpr std::uint64_t kMostNarrowModulus = std::uint64_t{1} << 31;

/// The count that `transfers` lead to, from one state to one. Modulo a number up to
/// kMostNarrowModulus it takes one sweep. Otherwise a sweep of floats bounds the count, and there
/// is one more for each 31 bits of that.
[[nodiscard]] Integer count_narrowly(const Transfers& transfers, Modulus modulus, Job& job);

}  // namespace accrue::tile
