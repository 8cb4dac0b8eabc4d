// A denominator is first guessed, from residues and with the help of chance, and then certified
// over the integers. Bad luck in the guess can cost time, but never give a wrong answer.

#include "tile/proof/proof.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "recurrence/composite_fit.hpp"
#include "recurrence/fit.hpp"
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

namespace {

using recurrence::Fit;
using recurrence::Poly;
using recurrence::Series;

/// Looks for the least polynomial R with R(T) v = 0, written as a denominator.
class Guesser {
 public:
  Guesser(const StripPlan& strip, Job& job) : strip_(strip), job_(job) {}

  /// Each call has new weights and new primes.
  recurrence::Lift guess() {
    ++seed_;
    recurrence::Lift lift;
    const std::size_t length = start(lift);
    while (!lift.settled() && add_primes(lift, length)) {
    }
    return lift;
  }

 private:
  Arithmetic next_primes() {
    // A larger gap would not fold back below the radix.
    constexpr std::uint32_t kLargestGap = 1 << 20;
    Arithmetic arithmetic = arithmetic_for(strip_.fan_in());
    arithmetic.kind = Arithmetic::Kind::kResidues;
    for (std::uint32_t& gap : arithmetic.prime_gaps) {
      do {
        if (++gap_ > kLargestGap) throw LimitError("the recurrence's coefficients are too large");
      } while (n_is_prime((std::uint64_t{1} << arithmetic.radix_bits) - gap_) == 0);
      gap = gap_;
    }
    return arithmetic;
  }

  /// Sweeps until a recurrence shows, and returns its length.
  std::size_t start(recurrence::Lift& lift) {
    TrialSweep trial(strip_, next_primes(), seed_, job_);
    const Fit first = trial.seek().value();
    lift.add(first);
    for (std::size_t lane = 1; lane < kPrimesAtOnce && !lift.settled(); ++lane) {
      if (const auto other = trial.fit(lane)) lift.add(*other);
    }
    return first.length;
  }

  /// Gives each thread a sweep of its own. Returns false if `length` turns out to be too short.
  bool add_primes(recurrence::Lift& lift, std::size_t length) {
    std::vector<Arithmetic> batches(job_.workers().count());
    for (Arithmetic& batch : batches) batch = next_primes();
    std::vector<std::optional<Fit>> fits(batches.size() * kPrimesAtOnce);
    const std::string task = std::to_string(primes_done_) + " primes done; next: term";
    job_.workers().for_each(batches.size(), [&](std::size_t batch, unsigned) {
      TrialSweep trial(strip_, batches[batch], seed_, job_);
      trial.extend_for(length, task);
      for (std::size_t lane = 0; lane < kPrimesAtOnce; ++lane) {
        fits[batch * kPrimesAtOnce + lane] = trial.fit(lane);
      }
    });
    primes_done_ += fits.size();
    for (const auto& found : fits) {
      if (!found) return false;
      lift.add(*found);
    }
    return true;
  }

  const StripPlan& strip_;
  Job& job_;
  std::uint64_t seed_ = 0;
  std::uint32_t gap_ = 0;
  std::size_t primes_done_ = kPrimesAtOnce;
};

/// Takes `running` from x(0) to x(`length`), as `certify` names them. Returns the numerator if that
/// is the zero vector.
std::optional<Poly> try_denominator(const StripPlan& strip, const Poly& denominator,
                                    std::size_t length, RunningCounts& running, Job& job) {
  Poly numerator;
  for (slong n = 0; std::cmp_less(n, length); ++n) {
    report(job, "proving: term", n, length, strip.states());
    fmpz_poly_set_coeff_fmpz(numerator, n, recurrence::Big(strip.value(running, job)));
    strip.advance(running);
    strip.add_start(running, recurrence::to_integer(denominator.coefficient(n + 1)), job);
  }
  for (std::uint64_t state = 0; state < strip.states(); ++state) {
    if (running.value(state) != 0) return std::nullopt;
  }
  return numerator;
}

}  // namespace

std::optional<Poly> certify(const StripPlan& strip, const Poly& denominator, std::size_t length,
                            Job& job, std::optional<std::uint64_t> modulus) {
  if (std::cmp_greater(denominator.length(), length + 1)) return std::nullopt;
  if (fmpz_is_one(denominator.coefficient(0)) == 0) return std::nullopt;
  RunningCounts running = strip.start(arithmetic_for(strip.fan_in(), modulus), job);
  return try_denominator(strip, denominator, length, running, job);
}

Series prove(const StripPlan& strip, Job& job) {
  for (Guesser guesser(strip, job);;) {
    const recurrence::Lift lift = guesser.guess();
    if (!lift.settled()) continue;
    if (auto numerator = certify(strip, lift.denominator(), lift.length(), job)) {
      Series series{std::move(*numerator), lift.denominator()};
      series.reduce();
      return series;
    }
  }
}

std::optional<recurrence::ModSeries> prove_modulo(const StripPlan& strip, std::uint64_t modulus,
                                                  std::uint64_t most_terms, Job& job) {
  const Arithmetic arithmetic = arithmetic_for(strip.fan_in(), modulus);
  std::uint64_t seed = 1;
  // A fit modulo a high power costs more than a sweep that tells how many terms it will take.
  const bool is_dear = std::ranges::any_of(recurrence::factors_of(modulus),
                                           [](auto factor) { return factor.exponent > 3; });
  const std::size_t length = is_dear ? likely_order(strip, most_terms / 2, job).value_or(0) : 0;
  auto found = TrialSweep(strip, arithmetic, seed, job).seek(most_terms, length);
  while (found) {
    Poly denominator;
    fmpz_poly_set_nmod_poly_unsigned(denominator, found->denominator);
    RunningCounts rest = strip.start(arithmetic, job);
    if (const auto numerator = try_denominator(strip, denominator, found->length, rest, job)) {
      return recurrence::ModSeries{{*numerator, modulus}, std::move(found->denominator)};
    }
    // Modulo a small prime the weights often hide a small factor. What the denominator leaves of
    // the vector then has a short recurrence, which a few more weights are likely to show.
    constexpr int kMoreWeights = 6;
    for (int round = 0; round < kMoreWeights; ++round) {
      TrialSweep trial(strip, arithmetic, ++seed, job);
      trial.start_from(rest.counts());
      const auto factor = trial.seek(most_terms);
      if (!factor) return std::nullopt;
      found->length += factor->length;
      nmod_poly_mul(found->denominator, found->denominator, factor->denominator);
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> likely_order(const StripPlan& strip, std::uint64_t most_terms,
                                        Job& job) {
  constexpr std::uint64_t kPrime = 1'000'000'007;
  TrialSweep trial(strip, arithmetic_for(strip.fan_in(), kPrime), /*seed=*/1, job);
  const auto found = trial.seek(most_terms);
  return found ? std::optional(found->length) : std::nullopt;
}

}  // namespace accrue::tile
