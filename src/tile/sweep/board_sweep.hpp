#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "tile/numbers/remainders.hpp"
#include "tile/sweep/board_plan.hpp"
#include "tile/sweep/running_counts.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

/// A plan that has tilings, compiled so that counts can be taken through it.
class BoardSweep {
 public:
  /// `plan` must outlive it. Throws LimitError if a rank's share of two layers of counts of this
  /// size would not fit.
  BoardSweep(const BoardPlan& plan, std::uint64_t bytes_per_count, Job& job);

  [[nodiscard]] const BoardPlan& plan() const { return plan_; }
  [[nodiscard]] const Transfers& transfers() const { return transfers_; }
  /// Of the largest layer.
  [[nodiscard]] std::uint64_t most_states() const { return transfers_.most_targets_from(0); }
  /// Throws InputError past the last step, as a journal might ask.
  [[nodiscard]] std::uint64_t states_after(std::uint64_t steps) const;
  /// A digest of the steps, if the job has a team or a journal. Sweeps of one name have the same
  /// counts in the same order.
  [[nodiscard]] const std::string& name() const { return name_; }

  void advance(RunningCounts& running, std::size_t step, const Job& job) const;

  /// The counts of a layer that has few states. The job's team shares the work.
  [[nodiscard]] std::vector<Integer> counts_after(std::size_t steps, Modulus modulus,
                                                  Job& job) const;

 private:
  const BoardPlan& plan_;
  Transfers transfers_;
  std::string name_;
};

/// The number of tilings, by counts as wide as memory allows.
[[nodiscard]] Integer count_tilings(const BoardPlan& plan, Modulus modulus, Job& job);

/// For each value of the tally that some tiling has, the number that have it.
[[nodiscard]] std::map<std::uint64_t, Integer> count_by_tally(const BoardPlan& plan,
                                                              Modulus modulus, Job& job);

}  // namespace accrue::tile
