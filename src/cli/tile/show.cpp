#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit show(Invocation& call) {
  tile::write_text(tiles_of(call), call.out());
  return Exit::kDone;
}

}  // namespace

Command tile_show_command() {
  return {"show",
          "Draw every orientation that a tile set allows",
          "accrue tile show --tiles L4:one-sided,T4",
          {tiles_option()},
          show};
}

}  // namespace accrue::cli
