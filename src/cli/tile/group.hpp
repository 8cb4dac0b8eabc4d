#pragma once

#include <vector>

#include "accrue/tile/puzzle.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

Command tile_count_command();
Command tile_terms_command();
Command tile_recurrence_command();
Command tile_sample_command();
Command tile_list_command();
Command tile_find_command();
Command tile_show_command();

[[nodiscard]] Option tiles_option();
[[nodiscard]] Option lattice_option();
[[nodiscard]] tile::TileSet tiles_of(const Invocation& call);

/// Those that state a puzzle, and then the command's `own`.
[[nodiscard]] std::vector<Option> puzzle_options(const std::vector<Option>& own);
[[nodiscard]] tile::Puzzle puzzle_of(const Invocation& call);

/// Those that state a family of puzzles, and then the command's `own`.
[[nodiscard]] std::vector<Option> family_options(const std::vector<Option>& own);
[[nodiscard]] tile::PuzzleFamily family_of(const Invocation& call);

}  // namespace accrue::cli
