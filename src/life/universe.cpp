#include "accrue/life/universe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "life/cells/planes.hpp"
#include "life/engine.hpp"
#include "life/hashlife/hash_life.hpp"

namespace accrue::life {
namespace {

constexpr double kShareLent = 1.0 / 32;
constexpr double kMostShareLent = 1.0 / 4;
constexpr double kSecondsLentAtOnce = 0.25;
/// Less than this is not enough to learn anything, beside the cost of some steps to load the cells.
constexpr double kLeastSecondsLent = 0.002;
constexpr double kStepsToLoad = 200;

struct OutOfCredit {};

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

/// The cells are in `tree` if there is one, and otherwise in `pattern`.
struct UniverseCells {
  Pattern pattern{};
  std::shared_ptr<const Quadtree> tree{};
  std::uint64_t generation = 0;
};

/// Runs a universe plainly or by HashLife, as an Algorithm says.
///
/// Nothing short of trying tells whether HashLife will pay. So it is lent a small share of the time
/// that plain steps would take, and is credited with the time that it saves.
class AlgorithmSwitch {
 public:
  AlgorithmSwitch(std::shared_ptr<const StepPlan> plan, const Execution& execution)
      : plan_(std::move(plan)),
        execution_(runtime::as_one_job(execution)),
        plain_(plan_, with_whole_progress(execution_)) {}

  AlgorithmSwitch(const AlgorithmSwitch&) = delete;
  AlgorithmSwitch& operator=(const AlgorithmSwitch&) = delete;

  /// The cells and the generation stay in step even if it throws.
  void run(UniverseCells& cells, std::uint64_t goal, Algorithm algorithm) {
    progress_ = {.task = "generation", .total = goal - cells.generation};
    if (algorithm == Algorithm::kPlain || plan_->rule.topology() != Topology::kUnbounded) {
      return step_plainly(cells, progress_.total);
    }
    // A short run is not worth the cost of cutting it up.
    const bool is_short = progress_.total <= 8 * kFirstPlainSteps;
    while (cells.generation < goal) {
      const std::uint64_t steps_left = goal - cells.generation;
      if (algorithm == Algorithm::kHashLife || (cells.tree && !cells.tree->is_cheap_to_expand())) {
        skip(cells, goal, HUGE_VAL);
      } else if (is_short || stretch_.done < stretch_.steps) {
        step_plainly(cells,
                     is_short ? steps_left : std::min(stretch_.steps - stretch_.done, steps_left));
      } else {
        try_skipping(cells, goal);
        stretch_ = {.steps = stretch_.steps + std::min(stretch_.steps, steps_left)};
      }
    }
    stretch_ = {};
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t kFirstPlainSteps = 128;

  /// The plain steps before the next try of HashLife.
  struct Stretch {
    std::uint64_t steps = kFirstPlainSteps;
    std::uint64_t done = 0;
  };

  [[nodiscard]] Execution with_whole_progress(Execution execution) {
    if (!execution.on_progress) return execution;
    execution.on_progress = [this](const Progress& part) {
      execution_.on_progress({part.task, progress_.done + part.done, progress_.total});
    };
    return execution;
  }

  void step_plainly(UniverseCells& cells, std::uint64_t steps) {
    if (cells.tree) cells.pattern = cells.tree->expand(execution_);
    cells.tree = nullptr;
    const Clock::time_point start = Clock::now();
    const std::uint64_t first = cells.generation;
    const auto finish = [&] {
      const std::uint64_t taken = cells.generation - first;
      const double seconds = seconds_since(start);
      plain_seconds_ += seconds;
      if (taken > 0) seconds_per_step_ = seconds / static_cast<double>(taken);
      progress_.done += taken;
      stretch_.done += taken;
    };
    try {
      plain_.run(planes_of(cells.pattern), cells.generation, first + steps);
    } catch (...) {
      finish();
      throw;
    }
    finish();
  }

  /// Returns early once it has used up the `credit`, in seconds.
  void skip(UniverseCells& cells, std::uint64_t goal, double credit) {
    const Clock::time_point start = Clock::now();
    const std::uint64_t first = cells.generation;
    const auto seconds_lost = [&] {
      return seconds_since(start) -
             seconds_per_step_ * static_cast<double>(cells.generation - first);
    };
    const std::function<void()> on_pause = [&] {
      job_->report(progress_);
      if (seconds_lost() > credit) throw OutOfCredit();
    };
    const auto finish = [&] {
      seconds_lost_ = std::max(seconds_lost_ + seconds_lost(), 0.0);
      if (cells.generation == first) return;
      const std::uint64_t reached = std::exchange(cells.generation, first);
      cells.tree = hash_life_->snapshot();
      cells.pattern = {};
      cells.generation = reached;
    };

    if (!job_) job_.emplace(execution_, "this pattern");
    if (!hash_life_) hash_life_.emplace(*plan_, *job_);
    cells.tree ? hash_life_->load(*cells.tree) : hash_life_->load(planes_of(cells.pattern));
    try {
      // Jumps that grow fourfold cost little more than a single one, and leave something to keep.
      for (std::uint64_t most = first_jump_; cells.generation < goal;
           most = 4 * std::min(most, UINT64_MAX / 4)) {
        job_->report(progress_);
        const bool is_odd = cells.generation % spec_of(plan_->rule).background_period() != 0;
        const std::uint64_t steps = is_odd ? 1 : std::min(most, goal - cells.generation);
        hash_life_->jump(cells.generation, steps, on_pause);
        cells.generation += steps;
        progress_.done += steps;
        first_jump_ = std::max(first_jump_, std::bit_floor(steps));
      }
    } catch (const OutOfCredit&) {
      first_jump_ = kFirstPlainSteps;
    } catch (...) {
      finish();
      throw;
    }
    finish();
  }

  void try_skipping(UniverseCells& cells, std::uint64_t goal) {
    const double seconds_left = seconds_per_step_ * static_cast<double>(goal - cells.generation);
    // The run may be cut short, or never be meant to end, so what is ahead backs only so much.
    const double lent = std::min(kShareLent * (plain_seconds_ + seconds_left),
                                 kSecondsLentAtOnce + kMostShareLent * plain_seconds_);
    const double credit = lent - seconds_lost_;
    const double least = kLeastSecondsLent + kStepsToLoad * seconds_per_step_;
    if (lacks_memory_ || credit < least || seconds_left < least) return;
    try {
      skip(cells, goal, std::min(credit, seconds_left));
    } catch (const LimitError& error) {
      if (error.cause() != Cause::kMemory || (cells.tree && !cells.tree->is_cheap_to_expand()))
        throw;
      lacks_memory_ = true;
    }
    if (cells.generation < goal) hash_life_.reset();  // The plain steps may need its memory.
  }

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
