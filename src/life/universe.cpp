#include "accrue/life/universe.hpp"

#include <utility>

#include "life/cells/cell_array.hpp"
#include "life/engine.hpp"
#include "life/generation.hpp"

namespace accrue::life {

Universe::Universe(Rule rule, Pattern pattern, const Execution& execution)
    : rule_(std::move(rule)), execution_(execution) {
  set_pattern(std::move(pattern));
}

Universe::Universe(const Universe& other)
    : rule_(other.rule_),
      pattern_(other.pattern_),
      generation_(other.generation_),
      execution_(other.execution_),
      plan_(other.plan_) {}

Universe::Universe(Universe&& other) noexcept = default;
Universe& Universe::operator=(const Universe& other) { return *this = Universe(other); }
Universe& Universe::operator=(Universe&& other) noexcept = default;
Universe::~Universe() = default;

void Universe::step(std::uint64_t generations) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation_, generations);
  if (!engine_) engine_ = std::make_unique<Engine>(plan(), execution_);
  engine_->run(planes_of(pattern_), generation_, goal);
}

void Universe::step(std::uint64_t generations, const Execution& execution) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation_, generations);
  Engine(plan(), execution).run(planes_of(pattern_), generation_, goal);
}

void Universe::set_pattern(Pattern pattern) {
  require_on_grid(spec_of(rule_), pattern.box());
  require_state_exists(spec_of(rule_), highest_state(planes_of(pattern)));
  pattern_ = std::move(pattern);
}

void Universe::set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride) {
  require_on_grid(spec_of(rule_), box);
  require_state_exists(spec_of(rule_), highest_state(box, states, stride));
  pattern_.set_cells(box, states, stride, execution_);
}

const std::shared_ptr<const StepPlan>& Universe::plan() {
  if (!plan_) plan_ = plan_steps(rule_);
  return plan_;
}

}  // namespace accrue::life
