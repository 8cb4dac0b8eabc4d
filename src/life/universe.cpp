#include "accrue/life/universe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "life/algorithm_switch.hpp"
#include "life/cells/planes.hpp"

namespace accrue::life {

struct detail::UniverseState {
  Rule rule;
  Execution execution;
  UniverseCells cells{};
  Algorithm algorithm = Algorithm::kAuto;
  FileNotes notes{};
  /// Both are made by the first step. A copy shares the plan, and makes its own stepper.
  std::shared_ptr<const StepPlan> plan{};
  std::shared_ptr<AlgorithmSwitch> stepper{};

  static UniverseState& of(const Universe& universe) { return *universe.state_; }

  const std::shared_ptr<const StepPlan>& step_plan() {
    if (!plan) plan = plan_steps(rule);
    return plan;
  }
};

using detail::UniverseState;

Universe::Universe(Rule rule, Pattern pattern, const Execution& execution)
    : state_(new UniverseState{std::move(rule), execution}) {
  set_pattern(std::move(pattern));
}

Universe::Universe(const Universe& other) : state_(std::make_unique<UniverseState>(*other.state_)) {
  state_->stepper = nullptr;
}

Universe::Universe(Universe&& other) noexcept = default;
Universe& Universe::operator=(const Universe& other) { return *this = Universe(other); }
Universe& Universe::operator=(Universe&& other) noexcept = default;
Universe::~Universe() = default;

void Universe::step(std::uint64_t generations) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation(), generations);
  auto& stepper = state_->stepper;
  if (!stepper) stepper = std::make_shared<AlgorithmSwitch>(state_->step_plan(), state_->execution);
  stepper->run(state_->cells, goal, algorithm());
}

void Universe::step(std::uint64_t generations, const Execution& execution) {
  if (generations == 0) return;
  const std::uint64_t goal = generation_after(generation(), generations);
  AlgorithmSwitch(state_->step_plan(), execution).run(state_->cells, goal, algorithm());
}

void Universe::set_algorithm(Algorithm algorithm) {
  if (algorithm == Algorithm::kHashLife && rule().topology() != Topology::kUnbounded) {
    throw InputError(fmt::format("HashLife needs an unbounded rule, but the grid is :{}",
                                 rule().text().substr(rule().text().find(':') + 1)));
  }
  state_->algorithm = algorithm;
}

void Universe::set_pattern(Pattern pattern) {
  rule().require_on_grid(pattern.box());
  require_state_exists(spec_of(rule()), highest_state(planes_of(pattern)));
  state_->cells = {std::move(pattern), nullptr, generation()};
}

void Universe::set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride) {
  rule().require_on_grid(box);
  require_state_exists(spec_of(rule()), highest_state(box, states, stride));
  if (is_tree()) set_pattern(tree_of(*this)->expand(state_->execution));
  state_->cells.pattern.set_cells(box, states, stride, state_->execution);
}

Algorithm Universe::algorithm() const { return state_->algorithm; }
const Rule& Universe::rule() const { return state_->rule; }
bool Universe::is_tree() const { return state_->cells.tree != nullptr; }
Box Universe::box() const { return is_tree() ? tree_of(*this)->box() : pattern().box(); }
std::uint64_t Universe::generation() const { return state_->cells.generation; }
void Universe::set_generation(std::uint64_t generation) { state_->cells.generation = generation; }
const FileNotes& Universe::notes() const { return state_->notes; }
void Universe::set_notes(FileNotes notes) { state_->notes = std::move(notes); }

const Pattern& Universe::pattern() const {
  return is_tree() ? tree_of(*this)->expanded(state_->execution) : state_->cells.pattern;
}

std::uint64_t Universe::bytes() const {
  return is_tree() ? tree_of(*this)->forest().bytes() : bytes_held(planes_of(pattern()));
}

std::uint64_t Universe::population() const {
  if (!is_tree()) return pattern().population();
  const CellCount population = tree_of(*this)->population();
  if (population > UINT64_MAX) throw LimitError("the population passes 2^64 - 1");
  return static_cast<std::uint64_t>(population);
}

std::string Universe::population_digits() const {
  return fmt::to_string(is_tree() ? tree_of(*this)->population() : CellCount{population()});
}

void Universe::get_cells(const Box& box, std::span<std::uint8_t> states, std::size_t stride) const {
  state_->cells.pattern.get_cells(box, states, stride);  // Beside a tree it is blank.
  if (!is_tree()) return;
  tree_of(*this)->for_each_run(box, [&](const Run& run) {
    std::fill_n(&states[(run.y - box.y) * stride + (run.x - box.x)], run.length, run.state);
  });
}

bool operator==(const Universe& a, const Universe& b) {
  if (a.rule() != b.rule() || a.generation() != b.generation()) return false;
  if (!a.is_tree() && !b.is_tree()) return a.pattern() == b.pattern();
  // Within one forest, equal squares have one number.
  Forest forest(LeafShape(spec_of(a.rule())));
  const auto root_of = [&](const Universe& universe) {
    const Quadtree* tree = tree_of(universe);
    const Square root = forest.trimmed(
        tree != nullptr ? Square{forest.copy(tree->forest(), tree->root()), tree->root().level}
                        : plant(planes_of(universe.pattern()), forest, {{}, "this comparison"}));
    return std::pair(root.id, root.level);
  };
  return root_of(a) == root_of(b);
}

const Quadtree* tree_of(const Universe& universe) {
  return UniverseState::of(universe).cells.tree.get();
}

void set_tree(Universe& universe, std::shared_ptr<const Quadtree> tree) {
  universe.rule().require_on_grid(tree->box());
  UniverseState::of(universe).cells = {{}, std::move(tree), universe.generation()};
}

}  // namespace accrue::life
