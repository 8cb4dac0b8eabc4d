#pragma once

#include <cstdint>
#include <optional>

#include "accrue/tile/count.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// As `count` or `count_modulo`, within a job.
[[nodiscard]] Integer count_board(const TileSet& tiles, const Board& board,
                                  std::optional<std::uint64_t> modulus, Job& job);

}  // namespace accrue::tile
