#include "accrue/life/universe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "life/cells/planes.hpp"
#include "life/engine.hpp"
#include "life/hashlife/skipper.hpp"

namespace accrue::life {

Universe::Universe(Rule rule, Pattern pattern, const Execution& execution)
    : rule_(std::move(rule)), execution_(execution) {
  set_pattern(std::move(pattern));
}

Universe::Universe(const Universe& other)
    : rule_(other.rule_),
      pattern_(other.pattern_),
      tree_(other.tree_),
      algorithm_(other.algorithm_),
      generation_(other.generation_),
      notes_(other.notes_),
      execution_(other.execution_),
      plan_(other.plan_) {}

Universe::Universe(Universe&& other) noexcept = default;
Universe& Universe::operator=(const Universe& other) { return *this = Universe(other); }
Universe& Universe::operator=(Universe&& other) noexcept = default;
Universe::~Universe() = default;

void Universe::step(std::uint64_t generations) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation_, generations);
  if (!stepper_) stepper_ = std::make_unique<AlgorithmSwitch>(plan(), execution_);
  stepper_->run({pattern_, tree_, generation_}, goal, algorithm_);
}

void Universe::step(std::uint64_t generations, const Execution& execution) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation_, generations);
  AlgorithmSwitch(plan(), execution).run({pattern_, tree_, generation_}, goal, algorithm_);
}

void Universe::set_algorithm(Algorithm algorithm) {
  if (algorithm == Algorithm::kHashLife && rule_.topology() != Topology::kUnbounded) {
    throw InputError(fmt::format("HashLife needs an unbounded rule, but the grid is :{}",
                                 rule_.text().substr(rule_.text().find(':') + 1)));
  }
  algorithm_ = algorithm;
}

void Universe::set_pattern(Pattern pattern) {
  require_on_grid(spec_of(rule_), pattern.box());
  require_state_exists(spec_of(rule_), highest_state(planes_of(pattern)));
  pattern_ = std::move(pattern);
  tree_ = nullptr;
}

void Universe::set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride) {
  require_on_grid(spec_of(rule_), box);
  require_state_exists(spec_of(rule_), highest_state(box, states, stride));
  if (tree_) set_pattern(tree_->expand(execution_));
  pattern_.set_cells(box, states, stride, execution_);
}

Box Universe::box() const { return tree_ ? tree_->box() : pattern_.box(); }

std::uint64_t Universe::population() const {
  if (!tree_) return pattern_.population();
  if (tree_->population() > UINT64_MAX) throw LimitError("the population passes 2^64 - 1");
  return static_cast<std::uint64_t>(tree_->population());
}

std::string Universe::population_digits() const {
  return tree_ ? fmt::to_string(tree_->population()) : fmt::to_string(pattern_.population());
}

void Universe::get_cells(const Box& box, std::span<std::uint8_t> states, std::size_t stride) const {
  pattern_.get_cells(box, states, stride);  // Beside a tree it is blank.
  if (!tree_) return;
  tree_->for_each_run(box, [&](const Run& run) {
    std::fill_n(&states[(run.y - box.y) * stride + (run.x - box.x)], run.length, run.state);
  });
}

const Pattern& Universe::laid_out_tree() const { return tree_->expanded(execution_); }

const Quadtree* tree_of(const Universe& universe) { return universe.tree_.get(); }

void set_tree(Universe& universe, std::shared_ptr<const Quadtree> tree) {
  require_on_grid(spec_of(universe.rule_), tree->box());
  universe.pattern_ = {};
  universe.tree_ = std::move(tree);
}

const std::shared_ptr<const StepPlan>& Universe::plan() {
  if (!plan_) plan_ = plan_steps(rule_);
  return plan_;
}

}  // namespace accrue::life
