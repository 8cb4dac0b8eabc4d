#include "tile/sweep/board_sweep.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "runtime/random.hpp"
#include "tile/sweep/narrow_sweep.hpp"

namespace accrue::tile {
namespace {

/// The moves fix the states, and the states their order. Checkpoints hold this digest, so a release
/// that changed it would count their sweeps afresh.
std::uint64_t digest_of(const BoardPlan& plan) {
  const auto mix = [](std::uint64_t& digest, std::uint64_t word) {
    digest = runtime::Random(digest ^ word).bits();
  };
  std::map<const Step*, std::uint64_t> steps;
  std::uint64_t whole = 0;
  for (std::size_t at = 0; at < plan.steps(); ++at) {
    const Step* step = plan.schedule().steps()[at];
    const auto [known, is_new] = steps.emplace(step, step->level);
    for (const Move& move : is_new ? std::span(step->moves) : std::span<const Move>()) {
      for (const Digit digit : move.cells) mix(known->second, digit);
    }
    mix(whole, known->second);
    mix(whole, plan.states(at));
  }
  return whole;
}

}  // namespace

BoardSweep::BoardSweep(const BoardPlan& plan, std::uint64_t bytes_per_count, Job& job)
    : plan_(plan),
      transfers_(plan.frontier(), plan.schedule().steps(), plan.layers(), bytes_per_count,
                 job.team().size(), job) {
  if (!job.is_shared_or_saved()) return;
  const std::uint64_t digest = digest_of(plan);
  if (job.team().any(job.team().from_all(digest).front() != digest)) {
    throw InputError(
        "the ranks chose different sweeps; give each the same program, input and memory");
  }
  name_ = fmt::format("sweep {:016x}", digest);
}

std::uint64_t BoardSweep::states_after(std::uint64_t steps) const {
  if (steps > plan_.steps()) throw InputError("the checkpoint is past the end of its sweep");
  return plan_.states(steps);
}

void BoardSweep::advance(RunningCounts& running, std::size_t step, const Job& job) const {
  report(job, "counting cell", step, plan_.steps(), plan_.states(step));
  running.advance(transfers_[step], transfers_.most_targets_from(step));
}

std::vector<Integer> BoardSweep::counts_after(std::size_t steps, Modulus modulus, Job& job) const {
  const Arithmetic arithmetic = arithmetic_for(transfers_.fan_in(), modulus);
  runtime::Journal* journal = job.journal();
  const std::string stage = fmt::format("{} in digits of {} bits", name_, arithmetic.radix_bits);
  return unpacked(runtime::remembered(journal, stage, [&] {
    RunningCounts running(1, arithmetic, job, job.team());
    std::size_t step = 0;
    if (journal != nullptr && journal->resumed().name == stage) {
      step = journal->resumed().words.at(0);
      const auto words = running.start_again(states_after(step), journal->resumed().words.at(1));
      journal->load(std::as_writable_bytes(words));
    }
    for (const Job::Unbroken unbroken(job); step < steps; advance(running, step++, job)) {
      const Counts& counts = running.counts();
      if (journal != nullptr)
        journal->offer({stage, {step, counts.width}}, std::as_bytes(counts.all()));
    }
    return packed(running.all_values());
  }));
}

Integer count_tilings(const BoardPlan& plan, Modulus modulus, Job& job) {
  if (!plan.has_tilings()) return 0;
  const BoardSweep sweep(plan, kNarrowBytes, job);
  // A count that takes much memory is likely to need two words, in each of two layers.
  const bool is_too_wide = job.team().any(sweep.most_states() / job.team().size() >
                                          job.budget().left() / (4 * sizeof(Word)));
  if (is_too_wide || modulus.value_or(UINT64_MAX) <= kMostNarrowModulus ||
      has_begun_narrowly(sweep, job)) {
    return count_narrowly(sweep, modulus, job);
  }
  try {
    return sweep.counts_after(plan.steps(), modulus, job).at(0);
  } catch (const LimitError&) {
    return count_narrowly(sweep, modulus, job);
  }
}

std::map<std::uint64_t, Integer> count_by_tally(const BoardPlan& plan, Modulus modulus, Job& job) {
  std::map<std::uint64_t, Integer> counts;
  if (!plan.has_tilings()) return counts;
  // The last step closes the tally, so the states before it differ in nothing else.
  const std::size_t last = plan.steps() - 1;
  const std::size_t level = plan.schedule().steps()[last]->level;
  const auto values = BoardSweep(plan, sizeof(Word), job).counts_after(last, modulus, job);
  for (const State& state : plan.frontier().sets().list(plan.layers()[last])) {
    counts.emplace(state[level], values.at(counts.size()));
  }
  return counts;
}

}  // namespace accrue::tile
