#include "cli/tile/group.hpp"
#include "cli/tile/solution_output.hpp"

namespace accrue::cli {
namespace {

Exit list_tilings(Invocation& call) {
  const auto puzzle = puzzle_of(call);
  const std::uint64_t limit = call.number("--limit", 1).value_or(UINT64_MAX);
  SolutionOutput output(call);
  std::uint64_t listed = 0;
  const auto print = [&](const tile::Solution& solution) {
    if (listed > 0) call.out() << '\n';
    output.write(solution);
    return ++listed < limit;
  };
  tile::for_each_solution(puzzle, print, call.execution());
  return listed == 0 ? output.report_none() : Exit::kDone;
}

}  // namespace

Command tile_list_command() {
  return {"list", "Print every tiling, with blank lines between",
          "accrue tile list --tiles pentominoes:once --board 3x20 --up-to-symmetry",
          puzzle_options({{"--limit", "N", "Stop after so many"}}), list_tilings};
}

}  // namespace accrue::cli
