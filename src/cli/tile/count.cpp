#include "accrue/tile/count.hpp"

#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit count_tilings(Invocation& call) {
  const auto puzzle = puzzle_of(call);
  const auto modulus = modulus_of(call);
  if (call.has("--by")) {
    const auto counts = tile::count_by(puzzle, call.text("--by"), modulus, call.execution());
    for (const auto& [copies, count] : counts) call.out() << copies << ' ' << count << '\n';
    return Exit::kDone;
  }
  const tile::Integer total = modulus ? tile::count_modulo(puzzle, *modulus, call.execution())
                                      : tile::count(puzzle, call.execution());
  call.out() << total << '\n';
  return Exit::kDone;
}

}  // namespace

Command tile_count_command() {
  return {
      "count", "Print the number of tilings of a board",
      "accrue tile count --tiles trominoes --board 12x12",
      puzzle_options({{"--by", "ITEM", "Print lines of k and the tilings that use ITEM k times"},
                      modulus_option()}),
      count_tilings};
}

}  // namespace accrue::cli
