#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "accrue/life/universe.hpp"
#include "life/engine.hpp"
#include "life/hashlife/hash_life.hpp"

namespace accrue::life {

/// Runs a universe plainly or by HashLife, as an Algorithm says.
///
/// Nothing short of trying tells whether HashLife will pay. So it is lent a small share of the time
/// that plain steps would take, and is credited with the time that it saves.
class AlgorithmSwitch {
 public:
  /// The cells are in `tree` if there is one, and otherwise in `pattern`.
  struct State {
    Pattern& pattern;
    std::shared_ptr<const Quadtree>& tree;
    std::uint64_t& generation;
  };

  AlgorithmSwitch(std::shared_ptr<const StepPlan> plan, const Execution& execution);
  AlgorithmSwitch(const AlgorithmSwitch&) = delete;
  AlgorithmSwitch& operator=(const AlgorithmSwitch&) = delete;

  /// The cells and the generation stay in step even if it throws.
  void run(const State& state, std::uint64_t goal, Algorithm algorithm);

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t kFirstPlainSteps = 128;

  /// The plain steps before the next try of HashLife.
  struct Stretch {
    std::uint64_t steps = kFirstPlainSteps;
    std::uint64_t done = 0;
  };

  [[nodiscard]] Execution with_whole_progress(Execution execution);
  void step_plainly(const State& state, std::uint64_t steps);
  /// Returns early once it has used up the `credit`, in seconds.
  void skip(const State& state, std::uint64_t goal, double credit);
  void try_skipping(const State& state, std::uint64_t goal);

  std::shared_ptr<const StepPlan> plan_;
  Execution execution_;
  Engine plain_;
  /// Made with HashLife, so that a short step costs no more than the plain engine.
  std::optional<runtime::Job> job_;
  std::optional<HashLife> hash_life_;
  /// Of the run in hand, up to the start of the plain steps in hand.
  Progress progress_;
  /// It outlasts a cancelled run, so that a run taken in slices also comes to HashLife.
  Stretch stretch_;

  double seconds_per_step_ = 0;
  double plain_seconds_ = 0;
  /// What HashLife has taken, less what it has saved.
  double seconds_lost_ = 0;
  /// Once it has paid, it need not be tried by small jumps again.
  std::uint64_t first_jump_ = 64;
  bool lacks_memory_ = false;
};

}  // namespace accrue::life
