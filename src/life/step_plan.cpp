#include "life/step_plan.hpp"

#include <utility>

namespace accrue::life {

std::shared_ptr<const StepPlan> plan_steps(const Rule& rule) {
  const RuleSpec& spec = spec_of(rule);
  StepPlan plan{.rule = rule};
  plan.filters.push_back(cheapest_filter(spec.neighbourhood));
  if (spec.neighbourhood.alternates()) {
    plan.filters.push_back(cheapest_filter(spec.neighbourhood.upside_down()));
  }
  if (can_slide(spec)) plan.slide = plan_slide(spec);
  if (plan.slide && spec.odd_rule) plan.odd_slide = with_thresholds(*plan.slide, *spec.odd_rule);
  return std::make_shared<const StepPlan>(std::move(plan));
}

}  // namespace accrue::life
