#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/tile/tilings.hpp"
#include "tile/cover/space.hpp"

namespace accrue::tile {

/// A tiling, as the pictures read it. It must outlive the map. The constructor throws
/// InputError if its parts disagree.
class TileMap {
 public:
  explicit TileMap(const Tiling& tiling);

  [[nodiscard]] const Board& board() const { return board_; }
  /// The first place of the board on its lattice, and its sides.
  [[nodiscard]] Cell origin() const { return {0, board_.starts_down() ? 1 : 0}; }
  [[nodiscard]] Cell sides() const { return sides_; }

  /// The tile on a cell of the lattice; 0 for a gap, or off the board.
  [[nodiscard]] std::uint32_t at(Cell cell) const;
  [[nodiscard]] std::map<std::uint32_t, std::vector<Cell>> cells_by_tile() const;

  [[nodiscard]] PlacedTile placed(std::uint32_t tile) const { return tiles_[tile - 1]; }
  /// Its number, and its colour if it has one; "." for a gap.
  [[nodiscard]] std::string label(std::uint32_t tile) const;

 private:
  const Board& board_;
  Cell sides_;
  std::span<const std::uint32_t> cells_;
  std::span<const PlacedTile> tiles_;
};

/// Such as "1 tile" and "2 tiles".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace accrue::tile
