#include "accrue/tile/tile_set.hpp"

#include "accrue/tile/count.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  // A leading @ selects the file format; elsewhere it would open a file.
  if (bytes.find('@', 1) != std::string_view::npos) return;
  const auto lattice = static_cast<tile::Lattice>(bytes.size() % 4 % 3);
  const auto tiles = bytes.starts_with('@')
                         ? tile::TileSet::parse_drawings(bytes.substr(1), {lattice}, execution)
                         : tile::TileSet::parse(bytes, lattice, execution);
  const auto board =
      bytes.size() % 4 == 3 ? tile::Board::box(2, 2, 3) : tile::Board::rectangle(3, 4, lattice);
  static_cast<void>(tile::count(tiles, board, {}, execution));
}
