#pragma once

#include "accrue/tile/board.hpp"
#include "accrue/tile/board_family.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// A whole question.
struct Puzzle {
  TileSet tiles;
  Board board;
  Rules rules{};
};

/// The same question for each board of a family.
struct PuzzleFamily {
  TileSet tiles;
  BoardFamily boards;
  Rules rules{};

  [[nodiscard]] Puzzle at(std::uint64_t n) const { return {tiles, boards.at(n), rules}; }
};

}  // namespace accrue::tile
