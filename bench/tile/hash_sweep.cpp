// The baseline: the same cell-by-cell sweep, with its states in a std::unordered_map.
// Usage: tile_hash_sweep CELLS HEIGHT WIDTH, for all polyominoes of CELLS cells.
// A state must fit in 64 bits, and the count in 128.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "tile/shapes/shape.hpp"

namespace {

using accrue::tile::Freedom;
using accrue::tile::Shape;

/// The placements on one cell of a board that is swept row by row.
std::vector<std::uint64_t> placements(const std::vector<Shape>& pieces, int rows_left, int column,
                                      int width) {
  std::vector<std::uint64_t> masks;
  for (const Shape& piece : pieces) {
    for (const Shape& shape : orientations(piece, Freedom::kFree)) {
      const int anchor = shape.cells().front().column;
      if (shape.sides().row > rows_left || anchor > column) continue;
      if (column - anchor + shape.sides().column > width) continue;
      std::uint64_t mask = 0;
      for (const auto cell : shape.cells()) {
        mask |= std::uint64_t{1} << (cell.row * width + cell.column - anchor);
      }
      masks.push_back(mask);
    }
  }
  return masks;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  const auto pieces = accrue::tile::polyforms(std::stoi(argv[1]), Freedom::kFree, {});
  const int width = std::min(std::stoi(argv[2]), std::stoi(argv[3]));
  const int height = std::max(std::stoi(argv[2]), std::stoi(argv[3]));

  std::unordered_map<std::uint64_t, __uint128_t> counts{{0, 1}};
  for (int cell = 0; cell < height * width; ++cell) {
    const auto masks = placements(pieces, height - cell / width, cell % width, width);
    std::unordered_map<std::uint64_t, __uint128_t> next;
    for (const auto& [state, count] : counts) {
      if ((state & 1) != 0) {
        next[state >> 1] += count;
        continue;
      }
      for (const std::uint64_t mask : masks) {
        if ((state & mask) == 0) next[(state | mask) >> 1] += count;
      }
    }
    counts.swap(next);
  }
  fmt::print("{}\n", counts.empty() ? 0 : counts.begin()->second);
}
