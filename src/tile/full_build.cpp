// What reads files or needs FLINT. A build that has neither gets core_build.cpp instead.

#include "io/files/open_input.hpp"
#include "tile/sampling/numbering.hpp"
#include "tile/sampling/tiling_index.hpp"
#include "tile/shapes/drawing.hpp"
#include "tile/shapes/tile_list.hpp"

namespace accrue::tile {
namespace {

std::unique_ptr<Numbering> quicker_numbering(const BoardSweep& sweep, Job& job) {
  return is_long_and_narrow(sweep) ? number_by_tree(sweep, job) : number_by_layers(sweep, job);
}

}  // namespace

Board Board::read(const std::filesystem::path& path, Lattice lattice, const Execution& execution) {
  return Drawing::read_board(io::open_input(path, execution), lattice, execution);
}

TileSet TileSet::parse(std::string_view list, Lattice lattice, const Execution& execution) {
  const auto open = [&](std::string_view name) { return io::open_input(name, execution); };
  return parse_tile_list(list, open, execution, lattice);
}

Tilings::Tilings(const TileSet& tiles, const Board& board, const Rules& rules,
                 const Execution& execution)
    : index_(std::make_shared<TilingIndex>(Puzzle{tiles, board, rules}, quicker_numbering,
                                           execution)) {}

}  // namespace accrue::tile
