#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/states/frontier.hpp"
#include "tile/sweep/running_counts.hpp"
#include "tile/sweep/transfer.hpp"

namespace accrue::tile {

/// The sweep of board k of a strip takes the head, the unit k times, and the tail.
struct StripSteps {
  std::vector<const Step*> head;
  std::vector<const Step*> unit;
  std::vector<const Step*> tail;
};

/// The sweep of all the boards of a strip. Only boards `offset()`, `offset() + step()`, ... can
/// have tilings, so `step()` units are one cycle. The cycle is a square matrix T over the states
/// that some tiling has at the end of one. With v the counts before the first cycle, and w the ways
/// through the tail, the tilings of n cycles number w T^n v.
class StripPlan {
 public:
  StripPlan(Frontier& frontier, const StripSteps& steps, Job& job);

  /// 0 if no board can be tiled. There is no cycle then.
  [[nodiscard]] std::uint64_t step() const { return step_; }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  /// The cycles in board k, unless that is sure to have no tiling.
  [[nodiscard]] std::optional<std::uint64_t> cycles_in(std::uint64_t k) const;

  [[nodiscard]] std::uint64_t states() const { return states_; }
  [[nodiscard]] std::uint64_t fan_in() const { return transfers_->fan_in(); }
  /// Whether it has neither head nor tail, so that tilings can be set side by side.
  [[nodiscard]] bool is_all_cycle() const {
    return cycle_begin_ == 0 && cycle_end_ == transfers_->size();
  }

  /// v.
  [[nodiscard]] RunningCounts start(const Arithmetic& arithmetic, Job& job) const;
  /// Multiplies by T.
  void advance(RunningCounts& running) const { run(running, cycle_begin_, cycle_end_); }
  /// Adds `amount` times v, as `RunningCounts::add_to_first` does.
  void add_start(RunningCounts& running, const Integer& amount, Job& job) const;
  /// w times the counts.
  [[nodiscard]] Integer value(const RunningCounts& running, Job& job) const;

 private:
  void run(RunningCounts& running, std::size_t begin, std::size_t end) const;

  std::uint64_t step_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t states_ = 0;
  /// The head, one cycle, and the tail.
  std::optional<Transfers> transfers_;
  std::size_t cycle_begin_ = 0;
  std::size_t cycle_end_ = 0;
};

}  // namespace accrue::tile
