#include "tile/pictures/tile_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "accrue/error.hpp"
#include "tile/shapes/masks.hpp"

namespace accrue::tile {

TileMap::TileMap(const Tiling& tiling)
    : board_(tiling.board), cells_(tiling.cells), tiles_(tiling.tiles) {
  if (volume_of(sides_of(board_)) != cells_.size()) {
    throw InputError("a tiling needs height times width cells, in each layer");
  }
  for (int axis = 0; axis < kAxes; ++axis) {
    sides_[axis] = static_cast<int>(std::min<std::uint64_t>(sides_of(board_)[axis], INT_MAX / 64));
  }
  if (std::ranges::any_of(cells_, [&](std::uint32_t tile) { return tile > tiles_.size(); })) {
    throw InputError("a tiling needs an entry for each of its tiles");
  }
}

std::uint32_t TileMap::at(Cell cell) const {
  cell = cell - origin();
  for (int axis = 0; axis < kAxes; ++axis) {
    if (cell[axis] < 0 || cell[axis] >= sides_[axis]) return 0;
  }
  return cells_[(board_.height() * cell.layer + cell.row) * board_.width() + cell.column];
}

std::map<std::uint32_t, std::vector<Cell>> TileMap::cells_by_tile() const {
  std::map<std::uint32_t, std::vector<Cell>> tiles;
  for (std::size_t at = 0; at < cells_.size(); ++at) {
    if (cells_[at] == 0) continue;
    const auto line = static_cast<int>(at / sides_.column);
    const auto column = static_cast<int>(at % sides_.column);
    tiles[cells_[at]].push_back(origin() + Cell{line % sides_.row, column, line / sides_.row});
  }
  return tiles;
}

std::string TileMap::label(std::uint32_t tile) const {
  if (tile == 0) return ".";
  const std::uint32_t colour = placed(tile).colour;
  return colour == 0 ? std::to_string(tile) : fmt::format("{}:{}", tile, colour);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace accrue::tile
