// A tile set to and from data.

#include "accrue/tile/tile_set.hpp"

#include <utility>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"
#include "tile/shapes/masks.hpp"
#include "tile/shapes/pieces.hpp"

namespace accrue::tile {
namespace {

Piece piece_of(const Tile& tile, std::size_t number, Lattice lattice) {
  Piece piece{tile.name.empty() ? "tile " + std::to_string(number) : tile.name,
              {},
              {tile.freedom, tile.copies, tile.colours}};
  const auto refuse = [&](const char* fault) {
    throw InputError(runtime::printable(piece.name) + fault);
  };
  if (tile.orientations.empty()) refuse(" has no orientation");
  if (tile.copies.least > (tile.copies.is_limited() ? tile.copies.most : 0)) {
    refuse(" needs a greatest number of copies, no less than its least");
  }
  if (tile.colours == 0) refuse(" needs at least one colour");
  for (const Mask& mask : tile.orientations) {
    if (piece.orientations.emplace_back(shape_of(mask, lattice)).cells().size() != piece.area()) {
      refuse(" has orientations of different sizes");
    }
  }
  return piece;
}

}  // namespace

TileSet::TileSet(Contents contents) : contents_(std::make_shared<Contents>(std::move(contents))) {}

TileSet TileSet::from_tiles(std::span<const Tile> tiles, Lattice lattice) {
  if (tiles.empty()) throw InputError("a tile set needs at least one tile");
  Contents contents{lattice};
  PieceList settled({lattice});
  for (std::size_t at = 0; at < tiles.size(); ++at) {
    settled.add(contents.listed.emplace_back(piece_of(tiles[at], at + 1, lattice)));
  }
  return std::move(contents).into_set();
}

std::vector<Tile> TileSet::tiles(std::uint64_t longest_side) const {
  std::vector<Tile> tiles;
  for (const Piece& piece : pieces_up_to(*this, longest_side, false)) {
    const auto& [freedom, copies, colours] = piece.use;
    Tile& tile = tiles.emplace_back(Tile{piece.name, {}, copies, colours, freedom});
    for (const Shape& shape : piece.orientations) tile.orientations.push_back(mask_of(shape));
  }
  return tiles;
}

bool TileSet::depends_on_board() const { return !contents_->sized.empty(); }

Lattice TileSet::lattice() const { return contents_->lattice; }

}  // namespace accrue::tile
