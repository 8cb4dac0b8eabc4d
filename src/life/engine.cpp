#include "life/engine.hpp"

#include <algorithm>
#include <utility>

#include "life/step_plan.hpp"

namespace accrue::life {
namespace {

// After this many generations the choice is made afresh, since the pattern may have thinned out.
constexpr std::uint64_t kLongestBurst = 1024;
constexpr double kCyclesBetweenReports = 5e7;
constexpr double kWorstSlowdown = 4;

// For a small pattern, choosing takes about as long as a step.
constexpr std::uint64_t kStepsBetweenReviews = 16;

// Only trying tells how many patches will sleep. A try takes about this many steps, and is made
// only if it is a small part of the work, both of that ahead and of that since the last try.
constexpr double kStepsToTryPatches = 12;
constexpr double kShareOfWorkAhead = 1.0 / 4;
constexpr double kShareOfWorkDone = 1.0 / 32;
/// No run of the patches takes a pattern further, since it would make too many of them on the way.
constexpr std::int64_t kFarthestPatchRun = std::int64_t{1} << 40;
/// A crowd takes several times the memory as patches, which matters past this.
constexpr double kMostBytesOfCrowd = 0x1p28;

}  // namespace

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

Engine::Engine(std::shared_ptr<const StepPlan> plan, const Execution& execution, Choice choice)
    : plan_(std::move(plan)),
      spec_(spec_of(plan_->rule)),
      choice_(choice),
      job_(execution, "this pattern"),
      sparse_(spec_, plan_->filters, job_) {
  const auto allows = [&](Choice stepper) {
    return choice == stepper || choice == Choice::kCheaper;
  };
  if (allows(Choice::kDense) && plan_->slide) dense_.emplace(*plan_, execution);
  if (allows(Choice::kPatches) && fits_patches(spec_)) patches_.emplace(spec_, job_);
  if (spec_.odd_rule) odd_sparse_.emplace(*spec_.odd_rule, plan_->filters, job_);
}

void Engine::run(Planes& cells, std::uint64_t& generation, std::uint64_t goal,
                 std::uint64_t steps_ahead) {
  cells.resize(planes_for(spec_.states));
  Progress progress{.task = "generation", .total = goal - generation};
  std::uint64_t next_review = 0;
  patch_cost_.reset();
  run_cost_ = last_cost_ = 0;
  while (generation < goal) {
    job_.report(progress);
    const Box box = box_of(cells);
    if (box.empty() && !spec_.fills_empty_space) break;

    const bool reviews = progress.done >= next_review;
    const Burst burst = reviews ? cheapest_burst(cells, box, goal - generation) : Burst{};
    const bool insists = choice_ == Choice::kDense && burst.generations > 0;
    SparseStepper& sparse = odd_sparse_ && generation % 2 != 0 ? *odd_sparse_ : sparse_;
    const bool is_sparse = !insists && sparse.prepare(cells, box, burst.cost_per_generation);
    const double cost = shared(is_sparse ? sparse.cost() : burst.cost_per_generation);
    if (reviews) dense_cost_ = shared(burst.cost_to_step);
    if (reviews && prefers_patches(cells, box, cost, std::max(goal - generation, steps_ahead))) {
      run_patches(cells, generation, goal, cost, progress);
    } else if (!is_sparse) {
      charge(cost, burst.generations);
      run_burst(burst, cells, generation, progress);
    } else {
      charge(cost, 1);
      if (reviews) next_review = progress.done + kStepsBetweenReviews;
      sparse.step(cells);
      ++generation;
      ++progress.done;
    }
  }
  generation = goal;
}

void Engine::sample(Planes& cells, std::uint64_t generation) {
  constexpr std::uint64_t kSteps = 16;
  generation %= 2;
  cycles_since_patches_ = HUGE_VAL;
  run(cells, generation, generation + kSteps, UINT32_MAX);
}

/// The time that work takes on as many threads as pay.
double Engine::shared(double cost) const {
  return cost / std::clamp<double>(cost / DenseBoard::kCyclesPerThread, 1, job_.workers().count());
}

void Engine::charge(double cost_per_generation, std::int64_t generations) {
  last_cost_ = cost_per_generation;
  run_cost_ += cost_per_generation * static_cast<double>(generations);
  cycles_since_patches_ += cost_per_generation * static_cast<double>(generations);
}

bool Engine::prefers_patches(const Planes& cells, const Box& box, double rival_cost,
                             std::uint64_t steps) const {
  if (!patches_ || patch_cost_ == HUGE_VAL) return false;
  if (!contains(kEverywhere, future_box(spec_, box, kFarthestPatchRun))) return false;
  const PatchStepper::Cost cost = patches_->cost(cells, box);
  if (cost.bytes > static_cast<double>(job_.budget().left())) return false;
  if (cost.bytes > kMostBytesOfCrowd && 2 * bytes_held(cells) > tile_bytes(box) && dense_)
    return false;
  const double work_ahead = rival_cost * static_cast<double>(steps);
  const double to_run =
      cost.to_load_and_store + patch_cost_.value_or(cost.to_step) * static_cast<double>(steps);
  const double to_try = cost.to_load_and_store + kStepsToTryPatches * cost.to_step;
  return choice_ == Choice::kPatches || to_run < work_ahead ||
         to_try <
             std::min(kShareOfWorkAhead * work_ahead, kShareOfWorkDone * cycles_since_patches_);
}

void Engine::run_patches(Planes& cells, std::uint64_t& generation, std::uint64_t goal,
                         double rival_cost, Progress& progress) {
  constexpr double kWorthChanging = 1.25;
  const auto report = [&] {
    progress.done = progress.total - (goal - generation);
    job_.report(progress);
  };
  const auto finish = [&] {
    run_cost_ += patches_->effort().in_all;
    patch_cost_ = patches_->effort().last_step;
    if (patch_cost_ < HUGE_VAL) last_cost_ = *patch_cost_;
    cycles_since_patches_ = 0;
  };
  try {
    patches_->run(cells, generation, goal, kWorthChanging * rival_cost, report);
  } catch (...) {
    finish();
    throw;
  }
  finish();
  progress.done = progress.total - (goal - generation);
}

/// A longer burst spreads the cost of loading, but needs a wider board to grow into.
Engine::Burst Engine::cheapest_burst(const Planes& cells, const Box& box,
                                     std::uint64_t most) const {
  Burst best;
  Burst too_large;
  if (!dense_) return best;
  const auto room = static_cast<double>(job_.budget().left());
  for (auto length = static_cast<std::int64_t>(std::min(most, kLongestBurst)); length > 0;
       length /= 2) {
    const Box future = future_box(spec_, box, length);
    if (!contains(kEverywhere, future)) continue;
    const DenseBoard::Cost cost = DenseBoard::cost(*dense_, future);
    const double each = cost.to_step + cost.to_load_and_store / static_cast<double>(length);
    const double tiles =
        static_cast<double>(tile_bytes(future)) * static_cast<double>(cells.size());
    Burst& kept = cost.bytes + tiles < room ? best : too_large;
    if (each < kept.cost_per_generation)
      kept = {length, future, each, cost.bytes + tiles, cost.to_step};
  }
  if (best.generations > 0 || spec_.topology != Topology::kUnbounded) return best;
  // A crowd that has outgrown every board would crawl on as tiles, only to be refused later.
  too_large.cost_per_generation *= kWorstSlowdown;
  return too_large;
}

void Engine::run_burst(const Burst& burst, Planes& cells, std::uint64_t& generation,
                       Progress& progress) {
  job_.budget().require(static_cast<std::uint64_t>(std::min(burst.bytes, 0x1p63)));
  DenseBoard board(*dense_, cells, burst.box, job_);
  const auto steps_at_once =
      static_cast<std::int64_t>(kCyclesBetweenReports / burst.cost_per_generation) + 1;
  std::int64_t taken = 0;
  const auto store = [&] {
    std::move(board).store(cells);
    generation += taken;
    dense_generations_ += taken;
  };
  while (taken < burst.generations) {
    const std::int64_t steps = std::min(steps_at_once, burst.generations - taken);
    board.step(generation + taken, steps);
    taken += steps;
    progress.done += steps;
    try {
      job_.report(progress);
    } catch (...) {
      store();
      throw;
    }
  }
  store();
}

}  // namespace accrue::life
