#pragma once

#include <cstdint>

#include "accrue/tile/count.hpp"
#include "tile/numbers/remainders.hpp"
#include "tile/puzzle.hpp"
#include "tile/sweep/strip_plan.hpp"

namespace accrue::tile {

/// A box this small may be quicker to search, and gains little from being a strip.
inline constexpr std::uint64_t kMostCellsOfSmallBox = 400;

/// As `count`, within a job.
[[nodiscard]] Integer count_board(const Puzzle& puzzle, Modulus modulus, Job& job,
                                  Method method = Method::kAuto);

[[nodiscard]] inline bool may_sweep(Method method) {
  return method == Method::kAuto || method == Method::kSweep;
}

/// The cells at which the rest of a flat box meets the part that its narrowest sweep has passed.
[[nodiscard]] std::uint64_t frontier_of_box(const Board& board);

/// Whether a box is counted more quickly by a determinant than as a strip.
[[nodiscard]] bool suits_determinant(const Puzzle& puzzle, Modulus modulus);

/// The counts of a strip for ever more cycles.
class StripSweep {
 public:
  /// `strip` has a cycle. It and `job` must outlive the sweep. `last` is only for progress.
  StripSweep(const StripPlan& strip, std::uint64_t last, Modulus modulus, Job& job);

  /// `cycles` is no less than at the call before.
  [[nodiscard]] Integer count_at(std::uint64_t cycles);

 private:
  const StripPlan& strip_;
  std::uint64_t last_;
  Job& job_;
  RunningCounts running_;
  std::uint64_t done_ = 0;
};

}  // namespace accrue::tile
