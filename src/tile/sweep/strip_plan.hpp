#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/states/frontier.hpp"
#include "tile/sweep/running_counts.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

/// The sweep of an endless strip, as one cycle of `step()` columns. The cycle is a square matrix T
/// over the states that some tiling has at the end of one, and the tilings of n cycles number
/// T^n[goal, first].
class StripPlan {
 public:
  StripPlan(const Pieces& pieces, std::uint64_t height, Job& job);

  /// The greatest common divisor of the widths that can be tiled. If that is 0, there is no cycle.
  [[nodiscard]] std::uint64_t step() const { return step_; }
  [[nodiscard]] std::uint64_t states() const { return states_; }
  /// The rank of the state in which a tiling ends. It is the first, unless pieces are used once.
  [[nodiscard]] std::uint64_t goal() const { return goal_; }
  [[nodiscard]] std::size_t most_moves() const { return most_moves_; }

  /// Takes `running` through one cycle.
  void advance(RunningCounts& running) const;

 private:
  std::uint64_t step_ = 0;
  std::uint64_t states_ = 0;
  std::uint64_t goal_ = 0;
  std::size_t most_moves_ = 0;
  std::optional<Transfers> transfers_;
};

}  // namespace accrue::tile
