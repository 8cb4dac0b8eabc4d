#include "cli/commands.hpp"

namespace accrue::cli {

Command program() {
  return {.name = "accrue",
          .summary = "Exact sums and counts by prefix sums: arrays, automata, genomes and tilings",
          .example = "accrue tile count --tiles domino --board 8x8",
          .subcommands = {
              solve_command(),
              practice_command(),
              life_command(),
              count_command(),
              tile_command(),
              recurrence_command(),
              info_command(),
          }};
}

std::vector<Option> common_options() {
  return {
      {"--threads", "N", "Use at most this many threads (default: all cores)"},
      {"--simd", "NAME", "Use this SIMD target; `accrue info` lists them (default: the best)"},
      {"--max-memory", "SIZE", "Refuse work that needs more, such as 500M (default: most of it)"},
      {"--quiet", "", "Show no progress, notes or warnings"},
  };
}

}  // namespace accrue::cli
