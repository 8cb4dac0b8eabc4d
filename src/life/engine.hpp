#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "accrue/life/universe.hpp"
#include "life/lanes/sparse_stepper.hpp"
#include "life/sliced/sliced_board.hpp"

namespace accrue::life {

/// Runs generations on whichever of the two steppers is cheaper just then.
class Engine {
 public:
  /// Users always get the cheaper one. Tests and benchmarks can insist.
  enum class Choice { kCheaper, kSparse, kSliced };

  Engine(Rule rule, Execution execution, Choice choice = Choice::kCheaper);

  /// Steps `cells` until `generation`, which counts the steps, reaches `goal`.
  /// The two stay in step even if it throws.
  void run(Planes& cells, std::uint64_t& generation, std::uint64_t goal);

 private:
  /// Generations to run on one sliced board.
  struct Burst {
    std::int64_t generations = 0;
    Box box;
    double cost_per_generation = HUGE_VAL;
    double bytes = 0;
  };

  [[nodiscard]] Burst cheapest_burst(const Planes& cells, const Box& box, std::uint64_t most) const;
  void run_burst(const Burst& burst, Planes& cells, std::uint64_t& generation, Progress& progress);

  Rule rule_;
  const RuleSpec& spec_;
  Execution execution_;
  Choice choice_;
  runtime::MemoryBudget budget_;
  runtime::Workers workers_;
  SparseStepper sparse_;
  std::optional<SlicedRule> sliced_;
};

}  // namespace accrue::life
