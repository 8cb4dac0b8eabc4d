#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>

#include "accrue/error.hpp"
#include "life/dense/dense_board.hpp"
#include "life/patches/patch_stepper.hpp"
#include "life/sparse/sparse_stepper.hpp"
#include "life/step_plan.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// `generation` + `steps`. Throws LimitError if that would wrap.
[[nodiscard]] inline std::uint64_t generation_after(std::uint64_t generation, std::uint64_t steps) {
  if (steps > UINT64_MAX - generation) throw LimitError("the generation would pass 2^64 - 1");
  return generation + steps;
}

/// Runs generations on whichever of the steppers is cheapest just then.
class Engine {
 public:
  /// Users always get the cheapest one. Tests and benchmarks can insist on one that fits the rule.
  enum class Choice { kCheaper, kSparse, kDense, kPatches };

  Engine(std::shared_ptr<const StepPlan> plan, const Execution& execution,
         Choice choice = Choice::kCheaper);

  /// Steps `cells` until `generation`, which counts the steps, reaches `goal`.
  /// The two stay in step even if it throws.
  void run(Planes& cells, std::uint64_t& generation, std::uint64_t goal) {
    run(cells, generation, goal, 0);
  }

  /// Takes a few steps as a long run would, so that they can be timed.
  void sample(Planes& cells, std::uint64_t generation);
  /// Roughly the processor cycles of the last run, and of a generation in a long run from here.
  [[nodiscard]] double cost_of_run() const { return std::max(run_cost_, 1.0); }
  [[nodiscard]] double cost_of_step() const { return std::min(last_cost_, dense_cost_); }

  /// How many of all the generations so far were run on a dense board.
  [[nodiscard]] std::uint64_t dense_generations() const { return dense_generations_; }

 private:
  /// Generations to run on one dense board.
  struct Burst {
    std::int64_t generations = 0;
    Box box;
    double cost_per_generation = HUGE_VAL;
    double bytes = 0;
    /// Without that of loading.
    double cost_to_step = HUGE_VAL;
  };

  /// It weighs the patches as if at least `steps_ahead` were left.
  void run(Planes& cells, std::uint64_t& generation, std::uint64_t goal, std::uint64_t steps_ahead);
  [[nodiscard]] Burst cheapest_burst(const Planes& cells, const Box& box, std::uint64_t most) const;
  void run_burst(const Burst& burst, Planes& cells, std::uint64_t& generation, Progress& progress);

  [[nodiscard]] double shared(double cost) const;
  void charge(double cost_per_generation, std::int64_t generations);
  [[nodiscard]] bool prefers_patches(const Planes& cells, const Box& box, double rival_cost,
                                     std::uint64_t steps) const;
  void run_patches(Planes& cells, std::uint64_t& generation, std::uint64_t goal, double rival_cost,
                   Progress& progress);

  std::shared_ptr<const StepPlan> plan_;
  const RuleSpec& spec_;
  Choice choice_;
  runtime::Job job_;
  SparseStepper sparse_;
  std::optional<SparseStepper> odd_sparse_;
  std::optional<DenseRule> dense_;
  std::optional<PatchStepper> patches_;
  /// What a generation cost when this run last left the patches.
  std::optional<double> patch_cost_;
  double cycles_since_patches_ = HUGE_VAL;
  /// Of the last run, and of its last generation.
  double run_cost_ = 0;
  double last_cost_ = 0;
  /// Of a generation on the dense board that was last considered.
  double dense_cost_ = HUGE_VAL;
  std::uint64_t dense_generations_ = 0;
};

}  // namespace accrue::life
