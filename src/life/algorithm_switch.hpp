#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>

#include "accrue/life/universe.hpp"
#include "life/engine.hpp"
#include "life/hashlife/hash_life.hpp"

namespace accrue::life {

/// The cells are in `tree` if there is one, and otherwise in `pattern`.
struct UniverseCells {
  Pattern pattern{};
  std::shared_ptr<const Quadtree> tree{};
  std::uint64_t generation = 0;
};

/// Runs a universe plainly or by HashLife, as an Algorithm says.
///
/// Nothing short of trying tells whether HashLife will pay. So it is lent a share of the time that
/// plain steps would take, and is credited with the time that it saves.
class AlgorithmSwitch {
 public:
  AlgorithmSwitch(std::shared_ptr<const StepPlan> plan, const Execution& execution);
  AlgorithmSwitch(const AlgorithmSwitch&) = delete;
  AlgorithmSwitch& operator=(const AlgorithmSwitch&) = delete;

  /// The cells and the generation stay in step even if it throws.
  void run(UniverseCells& cells, std::uint64_t goal, Algorithm algorithm);

 private:
  [[nodiscard]] Execution with_whole_progress(Execution execution);
  [[nodiscard]] std::uint64_t steps_left() const { return progress_.total - progress_.done; }
  /// The seconds that HashLife may still fall behind.
  [[nodiscard]] double credit() const;
  void count(std::uint64_t steps);

  void step_plainly(UniverseCells& cells, std::uint64_t steps);
  void time_plain_steps(const Quadtree& tree, std::uint64_t generation);
  void try_skipping(UniverseCells& cells);
  /// Returns early if it is `on_credit`, and has used that up.
  void skip(UniverseCells& cells, bool on_credit);
  void fit_jump(double most_seconds);
  void jump(std::uint64_t& generation, bool& on_credit);

  std::shared_ptr<const StepPlan> plan_;
  Execution execution_;
  Engine plain_;
  /// Made with HashLife, so that a short step costs no more than the plain engine.
  std::optional<runtime::Job> job_;
  std::optional<HashLife> hash_life_;
  /// Of the run in hand, up to the start of the plain steps in hand.
  Progress progress_;

  // The rest outlasts a cancelled run, so that a run taken in slices also comes to HashLife.

  /// All the steps so far. HashLife meets the fewest squares if its jumps keep to multiples of
  /// their length, counted from one start.
  std::uint64_t elapsed_ = 0;
  std::uint64_t next_try_;
  std::uint64_t jump_;
  /// For a cycle of the plain engine's costs, for one of its steps, and for one of HashLife's.
  double seconds_per_cycle_ = HUGE_VAL;
  double seconds_per_step_ = 0;
  double seconds_per_skipped_step_ = 0;
  double plain_seconds_ = 0;
  /// What HashLife has taken, less what it has saved.
  double seconds_lost_ = 0;
  /// What it may take before `seconds_per_step_` is measured again.
  double seconds_until_timing_ = 0;
  bool lacks_memory_ = false;
};

}  // namespace accrue::life
