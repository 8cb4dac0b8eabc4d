// Adds up the messages of a shared count, by the code that lists them, without counting anything.
// Prints the most states at once, the states of all the cells together, the counts sent for each
// of those, and the MB that every rank takes for the plan.
// Usage: cluster_traffic TILES BOARD RANKS

#include <fmt/format.h>

#include <iostream>
#include <span>
#include <string>

#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {
namespace {

double counts_sent(const Transfer& transfer, unsigned ranks) {
  double sent = 0;
  for (unsigned pair = 0; pair < ranks * ranks; ++pair) {
    if (pair / ranks == pair % ranks) continue;
    const Range sources = runtime::share_of(transfer.sources(), pair / ranks, ranks);
    const Range targets = runtime::share_of(transfer.targets(), pair % ranks, ranks);
    for (const std::uint32_t root : transfer.roots) {
      for (const Range piece :
           shipment_for(transfer, root, sources, targets, sizeof(Word)).pieces) {
        sent += static_cast<double>(piece.size());
      }
    }
  }
  return sent;
}

}  // namespace
}  // namespace accrue::tile

int main(int argc, char** argv) try {
  using namespace accrue::tile;
  const std::span words(argv, argc);
  if (words.size() != 4) throw accrue::InputError("expected TILES BOARD RANKS");
  const Cover cover({TileSet::parse(words[1]), BoardFamily::parse(words[2]).only()});
  Job job = tiling_job({.max_memory = std::uint64_t{1} << 50});
  const auto plan = narrowest_plan(cover, nullptr, job);
  const BoardSweep sweep(*plan, sizeof(Word), job);
  std::vector<double> by_kind;
  double sent = 0;
  for (std::size_t step = 0; step < plan->steps(); ++step) {
    const std::uint32_t kind = sweep.transfers().kind(step);
    if (kind == by_kind.size())
      by_kind.push_back(counts_sent(sweep.transfers()[step], std::stoi(words[3])));
    sent += by_kind[kind];
  }
  std::cout << fmt::format("{} {:.3g} {:.3f} {}\n", sweep.most_states(), plan->total_states(),
                           sent / plan->total_states(), job.budget().held() >> 20);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
