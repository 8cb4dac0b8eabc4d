// The public functions of `tile`, for tests that hold a whole question as one value.
#pragma once

#include "accrue/tile/count.hpp"
#include "tile/puzzle.hpp"

namespace accrue::tile {

inline Integer count_puzzle(const Puzzle& puzzle, const Execution& execution = {}) {
  return count(puzzle.tiles, puzzle.board, {puzzle.rules}, execution);
}

inline std::uint64_t remainder_of(const Puzzle& puzzle, std::uint64_t modulus,
                                  const Execution& execution = {}) {
  return std::stoull(
      count(puzzle.tiles, puzzle.board, {puzzle.rules, modulus}, execution).to_string());
}

inline auto count_puzzle_by(const Puzzle& puzzle, std::string_view item,
                            std::optional<std::uint64_t> modulus = {},
                            const Execution& execution = {}) {
  return count_by(puzzle.tiles, puzzle.board, item, {puzzle.rules, modulus}, execution);
}

}  // namespace accrue::tile
