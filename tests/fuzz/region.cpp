#include "accrue/tile/count.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const bool has_triangles = bytes.find('^') != std::string_view::npos;
  const auto lattice = has_triangles ? tile::Lattice::kTriangle : tile::Lattice::kSquare;
  const auto board = tile::Board::parse(bytes, {lattice}, execution);
  const auto tiles = tile::TileSet::parse(has_triangles ? "lozenge" : "#,L3", lattice, execution);
  static_cast<void>(tile::count(tiles, board, {}, execution));
}
