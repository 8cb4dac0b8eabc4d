#include "tile/proof/trial_sweep.hpp"

#include <algorithm>
#include <array>

#include "recurrence/composite_fit.hpp"
#include "runtime/random.hpp"

namespace accrue::tile {
namespace {

/// For each of the `kWidth` words of a count, its sum over all states with weights of 28 bits.
template <std::size_t kWidth>
std::array<__uint128_t, kPrimesAtOnce> weighted_sums(const Counts& counts, std::uint64_t seed) {
  runtime::Random weights(seed);
  std::array<__uint128_t, kPrimesAtOnce> sums{};
  const Word* count = counts.words.data();
  for (std::uint64_t state = 0; state < counts.states; ++state, count += kWidth) {
    const __uint128_t weight = weights.bits() >> 36;
    for (std::size_t at = 0; at < kWidth; ++at) {
      sums[at] += weight * static_cast<std::uint64_t>(count[at]);
    }
  }
  return sums;
}

/// Modulo a small prime, it takes many spare terms to rule out a coincidence.
std::size_t spare_terms_for(const Arithmetic& arithmetic) {
  constexpr std::uint64_t kLargePrime = 1 << 16;
  const bool is_modular = arithmetic.kind == Arithmetic::Kind::kModular;
  return is_modular && recurrence::factors_of(arithmetic.modulus).front().prime < kLargePrime ? 32
                                                                                              : 4;
}

}  // namespace

TrialSweep::TrialSweep(const StripPlan& strip, const Arithmetic& arithmetic, std::uint64_t seed,
                       Job& job)
    : strip_(strip),
      arithmetic_(arithmetic),
      seed_(seed),
      spare_terms_(spare_terms_for(arithmetic)),
      job_(job),
      running_(strip.start(arithmetic, job)),
      sums_(arithmetic.kind == Arithmetic::Kind::kResidues ? kPrimesAtOnce : 1) {}

std::optional<recurrence::Fit> TrialSweep::seek(std::uint64_t most_terms,
                                                std::size_t first_length) {
  for (std::size_t length = std::max<std::size_t>(first_length, 6);; length += length / 4) {
    // No recurrence is longer than the vector, so the search ends there at the latest.
    length = std::min<std::size_t>(length, strip_.states());
    if (terms_for(length) > most_terms) return std::nullopt;
    extend_for(length, "seeking the order: term");
    if (auto found = fit(0)) return found;
  }
}

void TrialSweep::extend_for(std::size_t length, std::string_view task) {
  const std::size_t terms = terms_for(length);
  while (sums_[0].size() < terms) {
    report(job_, task, sums_[0].size(), terms, strip_.states());
    record();
    strip_.advance(running_);
  }
}

std::optional<recurrence::Fit> TrialSweep::fit(std::size_t lane) const {
  auto found = recurrence::fit_modulo(sums_[lane], modulus(lane));
  if (found && terms_for(found->length) > sums_[lane].size()) return std::nullopt;
  return found;
}

std::uint64_t TrialSweep::modulus(std::size_t lane) const {
  if (arithmetic_.kind == Arithmetic::Kind::kModular) return arithmetic_.modulus;
  return (std::uint64_t{1} << arithmetic_.radix_bits) - arithmetic_.prime_gaps[lane];
}

void TrialSweep::record() {
  const Counts& counts = running_.counts();
  auto sums = counts.width == 1   ? weighted_sums<1>(counts, seed_)
              : counts.width == 2 ? weighted_sums<2>(counts, seed_)
                                  : weighted_sums<kPrimesAtOnce>(counts, seed_);
  if (counts.width == 2)
    sums[0] = sums[0] % modulus(0) + (sums[1] % modulus(0) << arithmetic_.radix_bits);
  for (std::size_t lane = 0; lane < sums_.size(); ++lane) {
    sums_[lane].push_back(static_cast<std::uint64_t>(sums[lane] % modulus(lane)));
  }
}

}  // namespace accrue::tile
