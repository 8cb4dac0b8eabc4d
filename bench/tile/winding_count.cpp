// Checks a record by another order of cells: up and down the columns in turn, which gives other
// states and other steps than the order that `accrue tile count` takes.
// Usage: tile_winding_count TILES BOARD MODULUS

#include <iostream>
#include <span>
#include <string>

#include "tile/sweep/board_sweep.hpp"

int main(int argc, char** argv) try {
  using namespace accrue::tile;
  const std::span words(argv, argc);
  if (words.size() != 4) throw accrue::InputError("expected TILES BOARD MODULUS");
  const Cover cover({TileSet::parse(words[1]), BoardFamily::parse(words[2]).only()});
  Job job = tiling_job({});
  const BoardPlan plan(CellOrder(cover, {Route::Kind::kWinding}, nullptr), job);
  std::cout << count_tilings(plan, std::stoull(words[3]), job) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
