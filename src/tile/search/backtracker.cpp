#include "tile/search/backtracker.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "runtime/hash_table.hpp"
#include "runtime/random.hpp"

namespace accrue::tile {
namespace {

constexpr int kHashBits = 15;

}  // namespace

Backtracker::Backtracker(const PackedCover& cover, Job& job)
    : cover_(&cover),
      kernel_(branch_kernel(cover.bits(), job.execution())),
      space_(cover.bits(), job.budget()),
      taken_((cover.keeps_path() ? 1 : kBatchesPerStep) * kBatch * cover.words(), &job.budget()),
      places_(cover.keeps_path() ? 0 : std::size_t{1} << kHashBits, &job.budget()) {}

std::uint64_t* Backtracker::extend(std::size_t words) {
  if (used_ + words > stack_.size()) {
    runtime::Buffer<std::uint64_t> larger(2 * (used_ + words), space_.budget);
    std::ranges::copy(stack(), larger.data());
    stack_.swap(larger);
  }
  used_ += words;
  return stack_.data() + used_ - words;
}

void Backtracker::push(std::span<const std::uint64_t> states) {
  std::ranges::copy(states, extend(states.size()));
}

template <std::size_t kWords>
void Backtracker::merge_from(std::size_t begin) {
  const std::size_t words = kWords > 0 ? kWords : cover_->words();
  const std::size_t ways = words - 1;
  std::uint64_t* stack = stack_.data();
  std::size_t kept = begin / words;
  for (const std::uint64_t *state = stack + begin, *end = stack + used_; state < end;
       state += words) {
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < ways; ++at) hash = runtime::mix(hash, state[at]);
    std::uint32_t& place = places_[hash >> (64 - kHashBits)];
    const std::size_t found = std::min<std::size_t>(place, kept);
    std::uint64_t* other = stack + found * words;
    std::uint64_t* own = stack + kept * words;
    for (std::size_t at = 0; at < words; ++at) own[at] = state[at];
    // Arithmetic stands in for a branch, which could not be foreseen.
    std::uint64_t difference = found == kept || other[ways] > ~own[ways] ? 1 : 0;
    for (std::size_t at = 0; at < ways; ++at) difference |= other[at] ^ own[at];
    const std::uint64_t is_new = difference != 0 ? 1 : 0;
    other[ways] += own[ways] & (is_new - 1);
    place = found + (kept - found) * is_new;
    kept += is_new;
  }
  used_ = kept * words;
}

std::size_t Backtracker::step(const OnTiling& on_tiling) {
  const std::size_t words = cover_->words();
  const auto taken = taken_.span().first(std::min(used_, taken_.size()));
  std::ranges::copy(stack().last(taken.size()), taken.begin());
  used_ -= taken.size();
  const bool merges = !cover_->keeps_path() && steps_unmerged_ == 0;
  std::size_t made = 0;
  const std::size_t before = used_;
  for (std::size_t at = 0; at < taken.size(); at += kBatch * words) {
    const std::size_t begin = used_;
    branch(taken.subspan(at, std::min(kBatch * words, taken.size() - at)), on_tiling);
    made += used_ - begin;
    if (merges) words == 3 ? merge_from<3>(begin) : merge_from<0>(begin);
  }
  // In a thick box few states recur, and looking for them costs more than it saves.
  constexpr std::size_t kStatesPerMerge = 16;
  constexpr int kStepsOfRest = 8;
  const std::size_t merged = before + made - used_;
  const bool is_futile = merges && taken.size() == taken_.size() && merged * kStatesPerMerge < made;
  steps_unmerged_ = is_futile ? kStepsOfRest : std::max(steps_unmerged_ - 1, 0);
  return taken.size() / words;
}

void Backtracker::branch(std::span<const std::uint64_t> batch, const OnTiling& on_tiling) {
  const std::size_t words = cover_->words();
  const std::size_t count = batch.size() / words;
  kernel_(cover_->bits(), batch, space_);
  sort_trials();
  cover_->take(sorted_.span().first(space_.trial_count), batch.data(),
               extend(space_.trial_count * words));
  for (std::size_t first = 0; first < count; first += 64) {
    for (std::uint64_t bits = space_.finished[first / 64]; bits != 0; bits &= bits - 1) {
      const std::size_t at = first + std::countr_zero(bits);
      if (at >= count) break;
      const PackedState state = batch.subspan(at * words, words);
      if (cover_->is_tiling(state)) on_tiling(state);
    }
  }
}

// Siblings that stay together make batches in which few options fit any state, and those are quick.
void Backtracker::sort_trials() {
  const auto trials = space_.trials.span().first(space_.trial_count);
  if (sorted_.size() < trials.size()) {
    sorted_ = runtime::Buffer<Trial>(space_.trials.size(), space_.budget);
  }
  std::array<std::uint32_t, kBatch> starts{};
  for (const Trial& trial : trials) ++starts[trial.state];
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::uint32_t{0});
  for (const Trial& trial : trials) sorted_[starts[trial.state]++] = trial;
}

std::vector<std::uint64_t> Backtracker::give_half() {
  constexpr std::size_t kRuns = 64;
  const std::size_t run = std::max<std::size_t>(size() / kRuns, 1) * cover_->words();
  std::vector<std::uint64_t> given;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < used_; at += run) {
    const auto states = stack().subspan(at, std::min(run, used_ - at));
    if (at / run % 2 == 1) {
      given.insert(given.end(), states.begin(), states.end());
      continue;
    }
    if (at > 0) std::ranges::copy(states, &stack_[kept]);
    kept += states.size();
  }
  used_ = kept;
  return given;
}

void Backtracker::thin(std::size_t runs, std::size_t states_in_run, double offset) {
  const std::size_t words = cover_->words();
  const std::uint64_t left_out = size() - runs * states_in_run;
  const auto first = static_cast<std::uint64_t>(offset * static_cast<double>(left_out));
  for (std::size_t run = 0; run < runs; ++run) {
    const auto skipped = static_cast<std::size_t>((first + run * left_out) / runs);
    std::uint64_t* to = &stack_[run * states_in_run * words];
    if (skipped > 0) std::copy(to + skipped * words, to + (skipped + states_in_run) * words, to);
  }
  used_ = runs * states_in_run * words;
}

double seconds_per_batch(const PackedCover& cover) {
  constexpr double kSecondsPerStep = 5e-6;
  constexpr double kSecondsPerFlag = 0.6e-9;
  return kSecondsPerStep + kSecondsPerFlag * static_cast<double>(cover.bits().flags.size());
}

SearchEstimate estimate_search(const PackedCover& cover, Sample sample, Job& job) {
  constexpr double kBeyondAnyUse = 1e30;
  const std::size_t most = sample == Sample::kSmall ? kBatch : kBatchesPerStep * kBatch;
  const std::size_t runs = sample == Sample::kSmall ? most : kBatchesPerStep;
  Backtracker level(cover, job);
  level.push(cover.start());
  runtime::Random random(1);
  SearchEstimate estimate;
  for (double scale = 1; level.size() > 0 && estimate.states < kBeyondAnyUse;) {
    job.stop_if_cancelled();
    const auto states = static_cast<double>(level.step([](PackedState) {}));
    estimate.states += scale * states;
    estimate.seconds += seconds_per_batch(cover) * std::ceil(scale * states / kBatch);
    estimate.seconds_spent += seconds_per_batch(cover) * std::ceil(states / kBatch);
    if (level.size() <= most) continue;
    estimate.is_exact = false;
    scale *= static_cast<double>(level.size()) / static_cast<double>(most);
    level.thin(runs, most / runs, static_cast<double>(random.below(1000)) / 1000);
  }
  estimate.is_cut_short = level.size() > 0;
  return estimate;
}

}  // namespace accrue::tile
