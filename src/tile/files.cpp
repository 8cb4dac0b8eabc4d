// The readers that open files by name.

#include "accrue/tile/board.hpp"
#include "accrue/tile/tile_set.hpp"
#include "io/files/open_input.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/tile_list.hpp"

namespace accrue::tile {

Board Board::read(const std::filesystem::path& path, const Execution& execution) {
  return read(Lattice::kSquare, path, execution);
}

Board Board::read(Lattice lattice, const std::filesystem::path& path, const Execution& execution) {
  return Drawing::read_board(io::open_input(path, execution), lattice, execution);
}

TileSet TileSet::parse(std::string_view list, const Execution& execution) {
  return parse(Lattice::kSquare, list, execution);
}

TileSet TileSet::parse(Lattice lattice, std::string_view list, const Execution& execution) {
  return parse_tile_list(
      list, [&](std::string_view name) { return io::open_input(name, execution); }, execution,
      lattice);
}

}  // namespace accrue::tile
