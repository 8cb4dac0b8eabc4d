#include "accrue/tile/count.hpp"

#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit count_tilings(Invocation& call) {
  const auto tiles = tiles_of(call);
  const auto board = board_of(call);
  const auto modulus = modulus_of(call);
  const tile::Integer total = modulus ? tile::count_modulo(tiles, board, *modulus, call.execution())
                                      : tile::count(tiles, board, call.execution());
  call.out() << total << '\n';
  return Exit::kDone;
}

}  // namespace

Command tile_count_command() {
  return {"count",
          "Print the number of tilings of a board",
          "accrue tile count --tiles trominoes --board 12x12",
          {tiles_option(), board_option(), region_option(), modulus_option()},
          count_tilings};
}

}  // namespace accrue::cli
