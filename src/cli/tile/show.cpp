#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit show(Invocation& call) {
  const tile::TileSet tiles = tiles_of(call);
  call.has("--in-space") ? tile::write_text_in_space(call.out(), tiles)
                         : tile::write_text(tiles, call.out());
  return Exit::kDone;
}

}  // namespace

Command tile_show_command() {
  return {"show",
          "Draw every orientation that a tile set allows",
          "accrue tile show --tiles L4:one-sided,T4",
          {tiles_option(),
           lattice_option(),
           {"--in-space", "", "As the pieces lie on a board with layers"}},
          show};
}

}  // namespace accrue::cli
