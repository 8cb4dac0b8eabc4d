#include "tile/sweep/board_sweep.hpp"

#include "accrue/error.hpp"
#include "tile/sweep/narrow_sweep.hpp"

namespace accrue::tile {

BoardSweep::BoardSweep(const BoardPlan& plan, std::uint64_t bytes_per_count, Job& job)
    : plan_(plan),
      transfers_(plan.frontier(), plan.schedule().steps(), plan.layers(), bytes_per_count, job) {}

void BoardSweep::advance(RunningCounts& running, std::size_t step, const Job& job) const {
  report(job, "counting cell", step, plan_.steps(), running.counts().states);
  running.advance(transfers_[step], transfers_.most_targets_from(step));
}

RunningCounts BoardSweep::counts_after(std::size_t steps, Modulus modulus, Job& job) const {
  RunningCounts running(1, arithmetic_for(transfers_.fan_in(), modulus), job);
  for (std::size_t step = 0; step < steps; ++step) advance(running, step, job);
  return running;
}

Integer count_tilings(const BoardPlan& plan, Modulus modulus, Job& job) {
  if (!plan.has_tilings()) return 0;
  const BoardSweep sweep(plan, kNarrowBytes, job);
  // A count that takes much memory is likely to need two words, in each of two layers.
  const bool may_fit = sweep.most_states() <= job.budget().left() / (4 * sizeof(Word));
  if (may_fit && modulus.value_or(UINT64_MAX) > kMostNarrowModulus) {
    try {
      return sweep.counts_after(plan.steps(), modulus, job).value(0);
    } catch (const LimitError&) {
      return count_narrowly(sweep.transfers(), modulus, job);
    }
  }
  return count_narrowly(sweep.transfers(), modulus, job);
}

std::map<std::uint64_t, Integer> count_by_tally(const BoardPlan& plan, Modulus modulus, Job& job) {
  std::map<std::uint64_t, Integer> counts;
  if (!plan.has_tilings()) return counts;
  // The last step closes the tally, so the states before it differ in nothing else.
  const std::size_t last = plan.steps() - 1;
  const std::size_t level = plan.schedule().steps()[last]->level;
  const auto running = BoardSweep(plan, sizeof(Word), job).counts_after(last, modulus, job);
  for (const State& state : plan.frontier().sets().list(plan.layers()[last])) {
    counts.emplace(state[level], running.value(counts.size()));
  }
  return counts;
}

}  // namespace accrue::tile
