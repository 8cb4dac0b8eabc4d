#include "cli/tile/group.hpp"
#include "cli/tile/solution_output.hpp"

namespace accrue::cli {
namespace {

Exit find_tiling(Invocation& call) {
  const auto puzzle = puzzle_of(call);
  const std::uint64_t seed = call.number("--seed").value_or(0);
  SolutionOutput output(call);
  const auto solution = tile::find_solution(puzzle, seed, call.execution());
  if (!solution) return output.report_none();
  output.write(*solution);
  return Exit::kDone;
}

}  // namespace

Command tile_find_command() {
  return {"find", "Draw some tiling, even of a board that is far too large to count",
          "accrue tile find --tiles L3 --board 60x61 -o tiling.svg",
          puzzle_options({{"--seed", "S", "Another seed may find another tiling (default: 0)"},
                          picture_option()}),
          find_tiling};
}

}  // namespace accrue::cli
