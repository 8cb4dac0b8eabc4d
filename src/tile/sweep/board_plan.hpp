#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "tile/states/schedule.hpp"

namespace accrue::tile {

/// One way into a state.
struct Arrival {
  const Move* move;
  State source;
  std::uint64_t source_rank;
};

/// The states of one board's sweep, found before anything is counted. Layer i holds those that
/// some whole tiling passes through after i steps, and no others. The first layer and the last
/// have one state each.
class BoardPlan {
 public:
  static constexpr std::uint64_t kAnyWork = UINT64_MAX;

  /// Gives up once `Frontier::work` passes `most_work`. Throws LimitError if it is plain that the
  /// states would not fit in memory.
  BoardPlan(const CellOrder& order, Job& job, std::uint64_t most_work = kAnyWork);

  /// False if it gave up.
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  [[nodiscard]] bool has_tilings() const { return has_tilings_; }

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] const Frontier& frontier() const { return schedule_.frontier(); }
  [[nodiscard]] std::size_t steps() const { return schedule_.steps().size(); }
  [[nodiscard]] const std::vector<Set>& layers() const { return layers_; }
  [[nodiscard]] std::uint64_t states(std::size_t steps_done) const {
    return frontier().sets().size(layers_[steps_done]);
  }
  /// Of all the layers together.
  [[nodiscard]] double total_states() const;
  /// Of the largest layer. O(steps).
  [[nodiscard]] std::uint64_t most_states() const;
  /// The state in which every tiling ends.
  [[nodiscard]] State goal() const { return State(frontier().levels()); }

  /// The ways in which `step` leads to `state`. Their order numbers the tilings, and so fixes what
  /// a seed draws.
  [[nodiscard]] std::vector<Arrival> arrivals(std::size_t step, const State& state) const;

 private:
  /// Replaces the layers, which act as a filter meanwhile. Returns whether there is a tiling.
  bool find_layers(std::span<const Step* const> steps, const Job& job, std::uint64_t most_work);

  runtime::Reservation reserved_;
  Schedule schedule_;
  std::vector<Set> layers_;
  bool is_complete_ = true;
  bool has_tilings_ = false;
};

/// The plan of the route with the fewest states, of those that it pays to try. `symmetry` is null
/// for none. Throws as BoardPlan does.
[[nodiscard]] std::unique_ptr<BoardPlan> narrowest_plan(const Cover& cover, const Motion* symmetry,
                                                        Job& job);

}  // namespace accrue::tile
