#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>

#include "accrue/error.hpp"
#include "life/dense/dense_board.hpp"
#include "life/sparse/sparse_stepper.hpp"
#include "life/step_plan.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// `generation` + `steps`. Throws LimitError if that would wrap.
[[nodiscard]] inline std::uint64_t generation_after(std::uint64_t generation, std::uint64_t steps) {
  if (steps > UINT64_MAX - generation) throw LimitError("the generation would pass 2^64 - 1");
  return generation + steps;
}

/// Runs generations on whichever of the two steppers is cheaper just then.
class Engine {
 public:
  /// Users always get the cheaper one. Tests and benchmarks can insist.
  enum class Choice { kCheaper, kSparse, kDense };

  Engine(std::shared_ptr<const StepPlan> plan, const Execution& execution,
         Choice choice = Choice::kCheaper);

  /// Steps `cells` until `generation`, which counts the steps, reaches `goal`.
  /// The two stay in step even if it throws.
  void run(Planes& cells, std::uint64_t& generation, std::uint64_t goal);

  /// How many of all the generations so far were run on a dense board.
  [[nodiscard]] std::uint64_t dense_generations() const { return dense_generations_; }

 private:
  /// Generations to run on one dense board.
  struct Burst {
    std::int64_t generations = 0;
    Box box;
    double cost_per_generation = HUGE_VAL;
    double bytes = 0;
  };

  [[nodiscard]] Burst cheapest_burst(const Planes& cells, const Box& box, std::uint64_t most) const;
  void run_burst(const Burst& burst, Planes& cells, std::uint64_t& generation, Progress& progress);

  std::shared_ptr<const StepPlan> plan_;
  const RuleSpec& spec_;
  Choice choice_;
  runtime::Job job_;
  SparseStepper sparse_;
  std::optional<SparseStepper> odd_sparse_;
  std::optional<DenseRule> dense_;
  std::uint64_t dense_generations_ = 0;
};

}  // namespace accrue::life
