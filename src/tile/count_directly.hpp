// Counts one board cell by cell, with no recurrence, and so with no big-number library.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "accrue/tile/count.hpp"
#include "tile/numbers/remainders.hpp"
#include "tile/puzzle.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// A frontier narrower than this has so few states that a sweep is quicker than a determinant.
inline constexpr std::uint64_t kLeastDeterminantWidth = 12;

using CountsByCopies = std::map<std::uint64_t, Integer>;

/// As `count`. Throws LimitError past kMaxDrawnCells.
[[nodiscard]] Integer count_directly(const Puzzle& puzzle, Modulus modulus, Job& job,
                                     Method method = Method::kAuto);

/// As `count_by`.
[[nodiscard]] CountsByCopies count_directly_by(const Puzzle& puzzle, std::string_view item,
                                               Modulus modulus, Job& job,
                                               Method method = Method::kAuto);

}  // namespace accrue::tile
