#pragma once

#include <cstdint>

#include "accrue/tile/board.hpp"
#include "accrue/tile/tile_set.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command tile_count_command();
Command tile_terms_command();
Command tile_recurrence_command();
Command tile_sample_command();
Command tile_show_command();

[[nodiscard]] Option tiles_option();
[[nodiscard]] tile::TileSet tiles_of(const Invocation& call);

[[nodiscard]] Option board_option();
[[nodiscard]] Option region_option();
[[nodiscard]] tile::Board board_of(const Invocation& call);

[[nodiscard]] Option height_option();
[[nodiscard]] std::uint64_t height_of(const Invocation& call);

}  // namespace accrue::cli
