#include <random>

#include "cli/tile/group.hpp"
#include "cli/tile/solution_output.hpp"

namespace accrue::cli {
namespace {

Exit sample(Invocation& call) {
  const auto puzzle = puzzle_of(call);
  const std::uint64_t seed = call.number("--seed").value_or(std::random_device()());
  SolutionOutput output(call);
  const tile::Solutions solutions(puzzle, call.execution());
  if (solutions.count() == 0) return output.report_none();
  const tile::Solution solution = solutions.sample(seed, call.execution());
  if (!call.has("--seed")) call.note("--seed " + std::to_string(seed) + " gives this tiling again");
  output.write(solution);
  return Exit::kDone;
}

}  // namespace

Command tile_sample_command() {
  return {"sample", "Draw one tiling, chosen exactly uniformly from all of them",
          "accrue tile sample --tiles tetrominoes --board 8x12 --seed 1 -o tiling.svg",
          puzzle_options(
              {{"--seed", "S", "The same seed gives the same tiling (default: a random one)"},
               picture_option()}),
          sample};
}

}  // namespace accrue::cli
