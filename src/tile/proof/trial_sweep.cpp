#include "tile/probe.hpp"

#include <algorithm>
#include <array>

#include "runtime/random.hpp"

namespace accrue::tile {
namespace {

/// For each of the `kWidth` words of a count, its sum over all states with weights of 28 bits.
template <std::size_t kWidth>
std::array<__uint128_t, kLanes> weighted_sums(const Counts& counts, std::uint64_t seed) {
  runtime::Random weights(seed);
  std::array<__uint128_t, kLanes> sums{};
  const Word* count = counts.words.data();
  for (std::uint64_t state = 0; state < counts.states; ++state, count += kWidth) {
    const __uint128_t weight = weights.bits() >> 36;
    for (std::size_t at = 0; at < kWidth; ++at) {
      sums[at] += weight * static_cast<std::uint64_t>(count[at]);
    }
  }
  return sums;
}

}  // namespace

Probe::Probe(const StripPlan& strip, const Arithmetic& arithmetic, std::uint64_t seed, Job& job,
             runtime::Workers& workers)
    : strip_(strip),
      arithmetic_(arithmetic),
      seed_(seed),
      job_(job),
      tally_(strip.states(), arithmetic, job, workers),
      sums_(arithmetic.kind == Arithmetic::Kind::kResidues ? kLanes : 1) {}

std::optional<recurrence::Fit> Probe::seek(std::uint64_t most_terms) {
  for (std::size_t length = 6;; length += length / 4) {
    // No recurrence is longer than the vector, so the search ends there at the latest.
    length = std::min<std::size_t>(length, strip_.states());
    if (terms_for(length) > most_terms) return std::nullopt;
    extend_for(length, "seeking the order: term");
    if (auto found = fit(0)) return found;
  }
}

void Probe::extend_for(std::size_t length, std::string_view task) {
  const std::size_t terms = terms_for(length);
  while (sums_[0].size() < terms) {
    if (!task.empty()) job_.checkpoint(task, sums_[0].size(), terms, strip_.states());
    runtime::stop_if_cancelled(job_.execution);
    record();
    strip_.advance(tally_);
  }
}

std::optional<recurrence::Fit> Probe::fit(std::size_t lane) const {
  auto found = recurrence::fit(sums_[lane], prime(lane));
  if (found && terms_for(found->length) > sums_[lane].size()) return std::nullopt;
  return found;
}

std::uint64_t Probe::prime(std::size_t lane) const {
  if (arithmetic_.kind == Arithmetic::Kind::kModular) return arithmetic_.modulus;
  return (std::uint64_t{1} << arithmetic_.radix_bits) - arithmetic_.prime_gaps[lane];
}

std::size_t Probe::terms_for(std::size_t length) const {
  // Modulo a small prime, it takes many spare terms to rule out a coincidence.
  constexpr std::uint64_t kLargePrime = 1 << 16;
  return 2 * length + (prime(0) < kLargePrime ? 32 : 4);
}

void Probe::record() {
  const Counts& counts = tally_.counts();
  auto sums = counts.width == 1   ? weighted_sums<1>(counts, seed_)
              : counts.width == 2 ? weighted_sums<2>(counts, seed_)
                                  : weighted_sums<kLanes>(counts, seed_);
  if (counts.width == 2)
    sums[0] = sums[0] % prime(0) + (sums[1] % prime(0) << arithmetic_.radix_bits);
  for (std::size_t lane = 0; lane < sums_.size(); ++lane) {
    sums_[lane].push_back(static_cast<std::uint64_t>(sums[lane] % prime(lane)));
  }
}

}  // namespace accrue::tile
