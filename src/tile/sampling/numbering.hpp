// A state's count is the sum of the counts of the states that lead to it. So an index below the
// total picks one of them, by cumulative counts, and what is left of the index picks the next.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {

/// Finds the tiling that has a given number. Every Numbering of a plan gives the same answers.
class Numbering {
 public:
  using OnMove = std::function<void(std::size_t cell, const Move& move)>;

  Numbering() = default;
  Numbering(const Numbering&) = delete;
  Numbering& operator=(const Numbering&) = delete;
  virtual ~Numbering() = default;

  [[nodiscard]] virtual Integer total() const = 0;

  /// Tells the move that tiling `index`, which is below the total, takes at each cell. It may tell
  /// of a cell again, and then the last word counts.
  virtual void walk(const Integer& index, const OnMove& on_move, Job& job) const = 0;
};

/// Keeps layers of counts from one sweep, and walks back through them. `sweep`
/// and `job` must outlive the result.
[[nodiscard]] std::unique_ptr<Numbering> number_by_layers(const BoardSweep& sweep, Job& job);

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
