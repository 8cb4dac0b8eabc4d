#include "accrue/tile/count.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const auto board = tile::Board::parse(bytes, "input", execution);
  static_cast<void>(tile::count(tile::TileSet::parse("#,L3"), board, execution));
}
