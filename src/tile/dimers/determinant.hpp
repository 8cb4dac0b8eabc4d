#pragma once

#include <cstdint>
#include <vector>

#include "tile/numbers/remainders.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

struct MatrixEntry {
  std::uint32_t row;
  std::uint32_t column;
  std::int32_t value;
};

/// The determinant of a sparse matrix whose leading minors are all positive. For each prime that it
/// takes, time is the size times the square of the band about the diagonal, and memory that square.
[[nodiscard]] Integer positive_determinant(std::size_t size, std::vector<MatrixEntry> entries,
                                           Modulus modulus, Job& job);

}  // namespace accrue::tile
