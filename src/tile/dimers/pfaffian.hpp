// The Pfaffian of a sparse skew-symmetric matrix, modulo a number.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/tiling_job.hpp"

namespace accrue::tile {

struct SkewEntry {
  std::uint32_t column;
  std::int32_t value;
};

/// By row. Each entry has its negative in the mirrored place, and entries in one place add up.
using SkewMatrix = std::vector<std::vector<SkewEntry>>;

/// Whether an odd number of swaps makes this order of the numbers from 0.
[[nodiscard]] bool is_odd(std::vector<std::uint32_t> permutation);

/// `modulus` is from 2 to 2^63 - 1. Nothing if a pivot has no inverse, which a prime rules out.
/// Time is the size times the square of the band about the diagonal, and memory that square.
[[nodiscard]] std::optional<std::uint64_t> pfaffian(const SkewMatrix& matrix, std::uint64_t modulus,
                                                    Job& job, bool reports_progress);

}  // namespace accrue::tile
