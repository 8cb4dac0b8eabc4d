#pragma once

#include <cstddef>
#include <memory>

#include "tile/sampling/numbering.hpp"

namespace accrue::tile {

/// The tests change these, to take every path on small boards.
struct TreeTuning {
  std::size_t leaf_cells = 96;
  /// A walk on leading bits goes astray about once in 2^guard_bits.
  int guard_bits = 48;
};

/// Whether the tree is quicker than the layers.
[[nodiscard]] bool is_long_and_narrow(const BoardSweep& sweep);

/// Takes time nearly linear in the cells for a random index, but cubic in the states. `sweep`
/// and `job` must outlive the result.
[[nodiscard]] std::unique_ptr<Numbering> number_by_tree(const BoardSweep& sweep, Job& job,
                                                        TreeTuning tuning = {});

}  // namespace accrue::tile
