#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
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
  /// What finding the states has taken so far, as `Frontier::work` measures it.
  struct Effort {
    std::uint64_t work;
    std::uint64_t last_step_work;
    std::size_t steps_left;

    /// In all. It is too low while the layers are still growing. On a long board they come to
    /// repeat, and then cost nothing.
    [[nodiscard]] double work_foreseen() const {
      const double steps = std::min(static_cast<double>(steps_left), 1000.0);
      return static_cast<double>(work) + static_cast<double>(last_step_work) * steps / 2;
    }
  };
  /// Is asked after each step, unless it is empty.
  using GoesOn = std::function<bool(const Effort&)>;

  /// Gives up if `goes_on` returns false. Throws LimitError if it is plain that the states would
  /// not fit in memory.
  BoardPlan(const CellOrder& order, Job& job, const GoesOn& goes_on = {});

  [[nodiscard]] static GoesOn up_to(std::uint64_t most_work) {
    return [most_work](const Effort& effort) { return effort.work <= most_work; };
  }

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
  bool find_layers(std::span<const Step* const> steps, const Job& job, const GoesOn& goes_on);

  runtime::Reservation reserved_;
  Schedule schedule_;
  std::vector<Set> layers_;
  bool is_complete_ = true;
  bool has_tilings_ = false;
};

/// The plan of the route with the fewest states, of those that it pays to try. `symmetry` is null
/// for none. `goes_on` is asked about the first. Throws as BoardPlan does.
[[nodiscard]] std::unique_ptr<BoardPlan> narrowest_plan(const Cover& cover, const Motion* symmetry,
                                                        Job& job,
                                                        const BoardPlan::GoesOn& goes_on = {});

}  // namespace accrue::tile
