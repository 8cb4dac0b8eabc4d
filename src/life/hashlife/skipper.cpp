#include "life/hashlife/skipper.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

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

AlgorithmSwitch::AlgorithmSwitch(std::shared_ptr<const StepPlan> plan, const Execution& execution)
    : plan_(std::move(plan)),
      execution_(runtime::as_one_job(execution)),
      plain_(plan_, with_whole_progress(execution_)) {}

Execution AlgorithmSwitch::with_whole_progress(Execution execution) {
  if (!execution.on_progress) return execution;
  execution.on_progress = [this](const Progress& part) {
    execution_.on_progress({part.task, progress_.done + part.done, progress_.total});
  };
  return execution;
}

void AlgorithmSwitch::run(const State& state, std::uint64_t goal, Algorithm algorithm) {
  progress_ = {.task = "generation", .total = goal - state.generation};
  if (algorithm == Algorithm::kPlain || plan_->rule.topology() != Topology::kUnbounded) {
    return step_plainly(state, progress_.total);
  }
  // A short run is not worth the cost of cutting it up.
  const bool is_short = progress_.total <= 8 * kFirstPlainSteps;
  while (state.generation < goal) {
    const std::uint64_t steps_left = goal - state.generation;
    if (algorithm == Algorithm::kHashLife || (state.tree && !state.tree->is_cheap_to_expand())) {
      skip(state, goal, HUGE_VAL);
    } else if (is_short || stretch_.done < stretch_.steps) {
      step_plainly(state,
                   is_short ? steps_left : std::min(stretch_.steps - stretch_.done, steps_left));
    } else {
      try_skipping(state, goal);
      stretch_ = {.steps = stretch_.steps + std::min(stretch_.steps, steps_left)};
    }
  }
  stretch_ = {};
}

void AlgorithmSwitch::step_plainly(const State& state, std::uint64_t steps) {
  if (state.tree) state.pattern = state.tree->expand(execution_);
  state.tree = nullptr;
  const Clock::time_point start = Clock::now();
  const std::uint64_t first = state.generation;
  const auto finish = [&] {
    const std::uint64_t taken = state.generation - first;
    const double seconds = seconds_since(start);
    plain_seconds_ += seconds;
    if (taken > 0) seconds_per_step_ = seconds / static_cast<double>(taken);
    progress_.done += taken;
    stretch_.done += taken;
  };
  try {
    plain_.run(planes_of(state.pattern), state.generation, first + steps);
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

void AlgorithmSwitch::try_skipping(const State& state, std::uint64_t goal) {
  const double seconds_left = seconds_per_step_ * static_cast<double>(goal - state.generation);
  // The run may be cut short, or never be meant to end, so what is ahead backs only so much.
  const double lent = std::min(kShareLent * (plain_seconds_ + seconds_left),
                               kSecondsLentAtOnce + kMostShareLent * plain_seconds_);
  const double credit = lent - seconds_lost_;
  const double least = kLeastSecondsLent + kStepsToLoad * seconds_per_step_;
  if (lacks_memory_ || credit < least || seconds_left < least) return;
  try {
    skip(state, goal, std::min(credit, seconds_left));
  } catch (const LimitError& error) {
    if (error.cause() != Cause::kMemory || (state.tree && !state.tree->is_cheap_to_expand())) throw;
    lacks_memory_ = true;
  }
  if (state.generation < goal) hash_life_.reset();  // The plain steps may need its memory.
}

void AlgorithmSwitch::skip(const State& state, std::uint64_t goal, double credit) {
  const Clock::time_point start = Clock::now();
  const std::uint64_t first = state.generation;
  const auto seconds_lost = [&] {
    return seconds_since(start) - seconds_per_step_ * static_cast<double>(state.generation - first);
  };
  const std::function<void()> on_pause = [&] {
    job_->report(progress_);
    if (seconds_lost() > credit) throw OutOfCredit();
  };
  const auto finish = [&] {
    seconds_lost_ = std::max(seconds_lost_ + seconds_lost(), 0.0);
    if (state.generation == first) return;
    const std::uint64_t reached = std::exchange(state.generation, first);
    state.tree = hash_life_->snapshot();
    state.pattern = {};
    state.generation = reached;
  };

  if (!job_) job_.emplace(execution_, "this pattern");
  if (!hash_life_) hash_life_.emplace(*plan_, *job_);
  state.tree ? hash_life_->load(*state.tree) : hash_life_->load(planes_of(state.pattern));
  try {
    // Jumps that grow fourfold cost little more than a single one, and leave something to keep.
    for (std::uint64_t most = first_jump_; state.generation < goal;
         most = 4 * std::min(most, UINT64_MAX / 4)) {
      job_->report(progress_);
      const bool is_odd = state.generation % spec_of(plan_->rule).background_period() != 0;
      const std::uint64_t steps = is_odd ? 1 : std::min(most, goal - state.generation);
      hash_life_->jump(state.generation, steps, on_pause);
      state.generation += steps;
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

}  // namespace accrue::life
