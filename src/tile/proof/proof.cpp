// A denominator is first guessed, from residues and with the help of chance, and then certified
// over the integers. Bad luck in the guess can cost time, but never give a wrong answer.

#include "tile/proof/proof.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "recurrence/composite_fit.hpp"
#include "recurrence/fit.hpp"
#include "tile/proof/trial_sweep.hpp"

namespace accrue::tile {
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
