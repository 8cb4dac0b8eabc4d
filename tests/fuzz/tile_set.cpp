#include "accrue/tile/tile_set.hpp"

#include "accrue/tile/count.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  // A leading @ selects the file format; elsewhere it would open a file.
  if (bytes.find('@', 1) != std::string_view::npos) return;
  const auto tiles = bytes.starts_with('@')
                         ? tile::TileSet::parse_drawings(bytes.substr(1), "input", execution)
                         : tile::TileSet::parse(bytes, execution);
  static_cast<void>(tile::count(tiles, tile::Board::rectangle(3, 4), execution));
}
