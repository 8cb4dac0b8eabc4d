#pragma once

#include <vector>

#include "life/hashlife/forest.hpp"
#include "life/sparse/window_stepper.hpp"
#include "life/step_plan.hpp"

namespace accrue::life {

/// Where HashLife's recursion ends: it steps four leaves as one window of the sparse stepper.
class LeafStepper {
 public:
  /// The arguments must outlive the stepper.
  LeafStepper(const StepPlan& plan, Forest& forest, runtime::Job& job);

  /// The middle of the four after `steps` from generation `first`, of which only the parity
  /// matters. In that time nothing from beyond their edge may reach the middle.
  [[nodiscard]] SquareId middle_after(Quarters leaves, std::int64_t steps, std::uint64_t first);

 private:
  template <std::size_t kRowBytes>
  SquareId middle_of(const Quarters& leaves, std::int64_t steps, std::uint64_t first);
  [[nodiscard]] Box rows_to_step(const Quarters& leaves, std::int64_t steps) const;

  const RuleSpec& rule_;
  Forest& forest_;
  /// For each generation of the rule's beat.
  std::vector<WindowStepper> steppers_;
  std::vector<Bitmap> window_;
  std::vector<std::uint64_t> middle_;
};

}  // namespace accrue::life
