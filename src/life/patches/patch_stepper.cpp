#include "life/patches/patch_stepper.hpp"

#include <algorithm>
#include <cmath>

namespace accrue::life {
namespace {

constexpr double kCyclesToLoadAndStore = 700;
constexpr double kCyclesToSetUp = 20'000;
constexpr double kCyclesPerPass = 40;
constexpr double kCyclesBetweenPauses = 1e7;
constexpr PatchNumber kFewPatches = 500;
/// After loading, it takes this many passes for ash to fall asleep.
constexpr int kPassesToSettle = 2;

}  // namespace

PatchStepper::PatchStepper(const RuleSpec& rule, runtime::Job& job)
    : rule_(rule),
      job_(job),
      steps_per_pass_(steps_per_pass(rule)),
      cycles_per_patch_(cycles_per_patch(rule, job.execution())) {}

PatchStepper::Cost PatchStepper::cost(const Planes& cells, const Box& box) const {
  const int halo = PatchGrid::halo_for(rule_);
  const double side = kWindowSide - 2 * halo;
  const auto patches_over = [&](const Box& part) {
    return (static_cast<double>(part.width + halo) / side + 1) *
           (static_cast<double>(part.height + halo) / side + 1);
  };
  double patches = 0;
  for (const auto& [corner, tile] : cells.front().tiles()) {
    patches += patches_over(used_box(corner, tile));
  }
  patches =
      rule_.fills_empty_space ? patches_over(rule_.grid) : std::min(patches, patches_over(box));
  return {.to_step = (kCyclesPerPass + patches * cycles_per_patch_) / steps_per_pass_,
          .to_load_and_store = (grid_ ? 0 : kCyclesToSetUp) +
                               kCyclesToLoadAndStore * patches * static_cast<double>(cells.size()),
          .bytes = 2 * patches * static_cast<double>(PatchGrid::bytes_each(rule_))};
}

void PatchStepper::run(Planes& cells, std::uint64_t& generation, std::uint64_t goal,
                       double most_cost, const std::function<void()>& on_pause) {
  const std::uint64_t first = generation;
  const auto store = [&] {
    if (generation != first) grid_->store(cells);
    if (grid_ && grid_->size() > kFewPatches) release();
  };
  effort_ = {.in_all = grid_ ? 0 : kCyclesToSetUp};
  try {
    if (!grid_) {
      grid_ = std::make_unique<PatchGrid>(rule_, job_.budget());
      kernel_ = make_patch_kernel(*grid_, job_.execution());
    }
    grid_->load(cells);
    effort_.in_all += kCyclesToLoadAndStore * grid_->size() * grid_->planes();
    run_passes(generation, goal, most_cost, on_pause);
  } catch (const LimitError&) {
    store();
    release();  // The other steppers need less.
    effort_.last_step = HUGE_VAL;
    return;
  } catch (...) {
    store();
    throw;
  }
  store();
}

void PatchStepper::run_passes(std::uint64_t& generation, std::uint64_t goal, double most_cost,
                              const std::function<void()>& on_pause) {
  const std::uint64_t most_patches = std::uint64_t{3} * grid_->size() + kFewPatches;
  double since_pause = 0;
  for (std::uint64_t passes = 1; generation < goal && grid_->size() < most_patches; ++passes) {
    const auto steps =
        static_cast<int>(std::min<std::uint64_t>(steps_per_pass_, goal - generation));
    if (steps < steps_per_pass_) grid_->wake_all();
    generation += steps;
    const std::size_t awake = kernel_->pass(generation - steps, steps);
    if (awake == 0) generation = goal - (goal - generation) % steps_per_pass_;
    const double cycles = kCyclesPerPass + static_cast<double>(awake) * cycles_per_patch_;
    effort_.in_all += cycles;
    if (steps == steps_per_pass_ || passes == 1)
      effort_.last_step = awake == 0 ? 0 : cycles / steps;
    if (passes > kPassesToSettle && effort_.last_step > most_cost) break;
    since_pause += cycles;
    if (since_pause > kCyclesBetweenPauses) {
      since_pause = 0;
      on_pause();
    }
  }
}

void PatchStepper::release() {
  kernel_ = nullptr;
  grid_ = nullptr;
}

}  // namespace accrue::life
