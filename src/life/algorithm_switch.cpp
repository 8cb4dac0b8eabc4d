#include "life/algorithm_switch.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <utility>

namespace accrue::life {
namespace {

/// A run of no more steps is not worth the cost of cutting it up.
constexpr std::uint64_t kShortRun = 1024;
constexpr std::uint64_t kFirstSteps = 256;

constexpr double kShareLent = 1.0 / 5;
// A run may never be meant to end, and on chaos HashLife fills memory as fast as it loses time. So
// what is ahead backs only so much.
constexpr double kSecondsLentAtOnce = 0.75;
constexpr double kShareLentOfPast = 1.0 / 8;
/// Less than this is not enough to learn anything, beside the cost of some steps to load the cells.
constexpr double kLeastSecondsLent = 0.0003;
constexpr double kStepsToLoad = 200;
constexpr double kShareForTiming = 1.0 / 16;
/// While HashLife is this many times as quick, it matters little how quick the plain steps are.
constexpr double kClearLead = 8;

struct OutOfCredit {};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

AlgorithmSwitch::AlgorithmSwitch(std::shared_ptr<const StepPlan> plan, const Execution& execution)
    : plan_(std::move(plan)),
      execution_(runtime::as_one_job(execution)),
      plain_(plan_, with_whole_progress(execution_)),
      next_try_(kFirstSteps),
      jump_(kFirstSteps) {}

Execution AlgorithmSwitch::with_whole_progress(Execution execution) {
  if (!execution.on_progress) return execution;
  execution.on_progress = [this](const Progress& part) {
    const std::uint64_t done = progress_.done + std::min(part.done, steps_left());
    execution_.on_progress({part.task, done, progress_.total});
  };
  return execution;
}

void AlgorithmSwitch::run(UniverseCells& cells, std::uint64_t goal, Algorithm algorithm) {
  progress_ = {.task = "generation", .total = goal - cells.generation};
  if (algorithm == Algorithm::kPlain || plan_->rule.topology() != Topology::kUnbounded) {
    return step_plainly(cells, steps_left());
  }
  while (steps_left() > 0) {
    if (algorithm == Algorithm::kHashLife || (cells.tree && !cells.tree->is_cheap_to_expand())) {
      skip(cells, false);
    } else if (progress_.total <= kShortRun) {
      step_plainly(cells, steps_left());
    } else if (elapsed_ < next_try_) {
      step_plainly(cells, std::min(next_try_ - elapsed_, steps_left()));
    } else {
      try_skipping(cells);
      if (steps_left() > 0) next_try_ = runtime::saturating_product(std::bit_floor(elapsed_), 4);
    }
  }
}

double AlgorithmSwitch::credit() const {
  const double ahead = seconds_per_step_ * static_cast<double>(steps_left());
  const double lent = std::min(kShareLent * (plain_seconds_ + ahead),
                               kSecondsLentAtOnce + kShareLentOfPast * plain_seconds_);
  return std::min(lent - seconds_lost_, ahead);
}

void AlgorithmSwitch::count(std::uint64_t steps) {
  progress_.done += steps;
  elapsed_ += std::min(steps, UINT64_MAX - 1 - elapsed_);
}

void AlgorithmSwitch::step_plainly(UniverseCells& cells, std::uint64_t steps) {
  if (cells.tree) cells.pattern = cells.tree->expand(execution_);
  cells.tree = nullptr;
  const Stopwatch watch;
  const std::uint64_t first = cells.generation;
  const auto finish = [&] {
    const double seconds = watch.seconds();
    plain_seconds_ += seconds;
    if (cells.generation > first) {
      seconds_per_cycle_ = seconds / plain_.cost_of_run();
      seconds_per_step_ = seconds_per_cycle_ * plain_.cost_of_step();
    }
    count(cells.generation - first);
  };
  try {
    plain_.run(planes_of(cells.pattern), cells.generation, first + steps);
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

/// The pattern may have grown or settled while HashLife ran it.
void AlgorithmSwitch::time_plain_steps(const Quadtree& tree, std::uint64_t generation) {
  Pattern copy = tree.expand(execution_);
  const Stopwatch watch;
  plain_.sample(planes_of(copy), generation);
  // So short a time is often far too long, and never too short.
  seconds_per_cycle_ = std::min(seconds_per_cycle_, watch.seconds() / plain_.cost_of_run());
  seconds_per_step_ = seconds_per_cycle_ * plain_.cost_of_step();
}

void AlgorithmSwitch::try_skipping(UniverseCells& cells) {
  if (lacks_memory_ || credit() < kLeastSecondsLent + kStepsToLoad * seconds_per_step_) return;
  seconds_until_timing_ = std::max(seconds_until_timing_, kLeastSecondsLent / kShareForTiming);
  try {
    skip(cells, true);
  } catch (const LimitError& error) {
    if (error.cause() != Cause::kMemory || (cells.tree && !cells.tree->is_cheap_to_expand())) throw;
    lacks_memory_ = true;
  }
  if (steps_left() == 0) return;
  jump_ = kFirstSteps;
  // The plain steps may need its memory.
  if (hash_life_ && !hash_life_->is_small()) hash_life_.reset();
}

void AlgorithmSwitch::skip(UniverseCells& cells, bool on_credit) {
  if (!job_) job_.emplace(execution_, "this pattern");
  if (!hash_life_) hash_life_.emplace(*plan_, *job_);
  const Stopwatch loading;
  cells.tree ? hash_life_->load(*cells.tree) : hash_life_->load(planes_of(cells.pattern));
  if (on_credit) seconds_lost_ += loading.seconds();

  std::uint64_t generation = cells.generation;
  const auto finish = [&] {
    if (generation != cells.generation) cells = {{}, hash_life_->snapshot(), generation};
  };
  try {
    while (steps_left() > 0) jump(generation, on_credit);
  } catch (const OutOfCredit&) {  // NOLINT(bugprone-empty-catch): the plain steps go on from here.
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

/// Jumps that double cost little more than a single one, and leave something to keep. But one that
/// is given up is lost whole.
void AlgorithmSwitch::fit_jump(double most_seconds) {
  const auto seconds = [&] { return seconds_per_skipped_step_ * static_cast<double>(jump_); };
  if (elapsed_ > jump_ && elapsed_ / jump_ % 2 == 0 && 3 * seconds() < most_seconds) jump_ *= 2;
  while (jump_ > kFirstSteps && 1.5 * seconds() > most_seconds) jump_ /= 2;
}

void AlgorithmSwitch::jump(std::uint64_t& generation, bool& on_credit) {
  job_->report(progress_);
  if (on_credit && seconds_until_timing_ < 0) {
    const Stopwatch timing;
    seconds_until_timing_ = kSecondsLentAtOnce;  // In case it is cancelled.
    const std::shared_ptr<const Quadtree> tree = hash_life_->snapshot();
    on_credit = tree->is_cheap_to_expand();
    if (on_credit) time_plain_steps(*tree, generation);
    seconds_until_timing_ = std::max(timing.seconds(), kLeastSecondsLent) / kShareForTiming;
  }
  fit_jump(on_credit ? credit() : HUGE_VAL);
  const Stopwatch watch;
  const std::function<void()> on_pause = [&] {
    job_->report(progress_);
    if (on_credit && watch.seconds() > credit()) throw OutOfCredit();
  };
  const bool is_odd = generation % spec_of(plan_->rule).background_period() != 0;
  const std::uint64_t steps = is_odd ? 1 : std::min(jump_ - elapsed_ % jump_, steps_left());
  try {
    hash_life_->jump(generation, steps, on_pause);
  } catch (...) {
    if (on_credit) seconds_lost_ += watch.seconds();
    throw;
  }
  generation += steps;
  count(steps);

  const double seconds = watch.seconds();
  if (steps >= kFirstSteps) seconds_per_skipped_step_ = seconds / static_cast<double>(steps);
  if (on_credit) {
    const double saved = seconds_per_step_ * static_cast<double>(steps);
    // It may keep enough of a lead to pay for the next, longer jump.
    seconds_lost_ = std::max(seconds_lost_ + seconds - saved,
                             std::min(seconds_lost_, 0.0) - kClearLead * seconds);
    if (saved < kClearLead * seconds) seconds_until_timing_ -= seconds;
  }
}

}  // namespace accrue::life
