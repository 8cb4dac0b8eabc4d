#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "accrue/life/rule.hpp"
#include "life/dense/slide_plan.hpp"
#include "life/sparse/filter.hpp"

namespace accrue::life {

/// How each stepper will sum a rule's neighbourhood. Finding that takes far longer than a small
/// step does, and holds for any Execution, so engines share it.
struct StepPlan {
  Rule rule;
  /// For the sparse stepper: the neighbourhood's, and its upside-down twin's if it alternates.
  std::vector<Filter> filters;
  /// For the dense board, if that can run the rule.
  std::optional<SlidePlan> slide;
  /// The same with the thresholds of `RuleSpec::odd_rule`, if there is one.
  std::optional<SlidePlan> odd_slide;
};

/// O(range^2).
[[nodiscard]] std::shared_ptr<const StepPlan> plan_steps(const Rule& rule);

}  // namespace accrue::life
