// A tile set to and from data.

#include "accrue/tile/tile_set.hpp"

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

Piece piece_of(const Tile& tile, std::size_t number) {
  constexpr int kMostCopies = 64;
  Piece piece{tile.name.empty() ? "tile " + std::to_string(number) : tile.name, {}, tile.copies};
  const auto refuse = [&](const char* fault) {
    throw InputError(runtime::printable(piece.name) + fault);
  };
  if (tile.orientations.empty()) refuse(" has no orientation");
  if (tile.copies < 0 || tile.copies > kMostCopies) refuse(" must have from 0 to 64 copies");
  for (const Mask& mask : tile.orientations) {
    Shape shape = shape_of(mask);
    if (std::ranges::count(piece.orientations, shape) == 0)
      piece.orientations.push_back(std::move(shape));
    if (piece.orientations.back().cells().size() != piece.area())
      refuse(" has orientations of different sizes");
  }
  return piece;
}

}  // namespace

TileSet::TileSet(Contents contents) : contents_(std::make_shared<Contents>(std::move(contents))) {}

TileSet TileSet::from_tiles(std::span<const Tile> tiles) {
  if (tiles.empty()) throw InputError("a tile set needs at least one tile");
  Contents contents;
  for (std::size_t at = 0; at < tiles.size(); ++at)
    contents.listed.add(piece_of(tiles[at], at + 1));
  return std::move(contents).into_set();
}

std::vector<Tile> TileSet::tiles(std::uint64_t largest_square) const {
  std::vector<Tile> tiles;
  for (const Piece& piece : pieces_for(*this, largest_square)) {
    Tile& tile = tiles.emplace_back(Tile{piece.name, {}, piece.copies});
    for (const Shape& shape : piece.orientations) tile.orientations.push_back(mask_of(shape));
  }
  return tiles;
}

bool TileSet::has_squares() const { return contents_->squares.has_value(); }

}  // namespace accrue::tile
