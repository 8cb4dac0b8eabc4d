// A denominator is first guessed, from residues and with the help of chance, and then certified
// over the integers. Bad luck in the guess can cost time, but never give a wrong answer.

#include "tile/proof.hpp"

#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/tile/strip.hpp"
#include "recurrence/fit.hpp"
#include "recurrence/growth.hpp"
#include "tile/probe.hpp"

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
    Arithmetic arithmetic = arithmetic_for(strip_.most_moves());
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
    Probe probe(strip_, next_primes(), seed_, job_, job_.workers);
    const Fit first = probe.seek().value();
    lift.add(first);
    for (std::size_t lane = 1; lane < kLanes && !lift.settled(); ++lane) {
      if (const auto other = probe.fit(lane)) lift.add(*other);
    }
    return first.length;
  }

  /// Gives each thread a sweep of its own. Returns false if `length` turns out to be too short.
  bool add_primes(recurrence::Lift& lift, std::size_t length) {
    std::vector<Arithmetic> batches(job_.workers.count());
    for (Arithmetic& batch : batches) batch = next_primes();
    std::vector<std::optional<Fit>> fits(batches.size() * kLanes);
    const std::string task = std::to_string(primes_done_) + " primes done; next: term";
    job_.workers.for_each(batches.size(), [&](std::size_t batch, unsigned worker) {
      runtime::Workers alone({.threads = 1});
      Probe probe(strip_, batches[batch], seed_, job_, alone);
      probe.extend_for(length, worker == 0 ? task : "");
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        fits[batch * kLanes + lane] = probe.fit(lane);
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
  std::size_t primes_done_ = kLanes;
};

Poly one() {
  Poly poly;
  fmpz_poly_set_ui(poly, 1);
  return poly;
}

}  // namespace

std::optional<Poly> certify(const StripPlan& strip, const Poly& denominator, std::size_t length,
                            Job& job, std::optional<std::uint64_t> modulus) {
  if (std::cmp_greater(denominator.length(), length + 1)) return std::nullopt;
  if (fmpz_is_one(denominator.coefficient(0)) == 0) return std::nullopt;
  Tally tally(strip.states(), arithmetic_for(strip.most_moves(), modulus), job, job.workers);
  Poly numerator;
  for (slong n = 0; std::cmp_less(n, length); ++n) {
    job.checkpoint("proving: term", n, length, strip.states());
    fmpz_poly_set_coeff_fmpz(numerator, n, tally.value(strip.goal()));
    strip.advance(tally);
    tally.add_to_first(denominator.coefficient(n + 1));
  }
  for (std::uint64_t state = 0; state < strip.states(); ++state) {
    if (fmpz_is_zero(tally.value(state)) == 0) return std::nullopt;
  }
  return numerator;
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

std::optional<recurrence::ModSeries> prove_modulo(const StripPlan& strip, std::uint64_t prime,
                                                  std::uint64_t most_terms, Job& job) {
  const Arithmetic arithmetic = arithmetic_for(strip.most_moves(), prime);
  for (std::uint64_t seed = 1;; ++seed) {
    auto found = Probe(strip, arithmetic, seed, job, job.workers).seek(most_terms);
    if (!found) return std::nullopt;
    Poly denominator;
    fmpz_poly_set_nmod_poly_unsigned(denominator, found->denominator);
    if (const auto numerator = certify(strip, denominator, found->length, job, prime)) {
      return recurrence::ModSeries{{*numerator, prime}, std::move(found->denominator)};
    }
  }
}

std::optional<std::size_t> likely_order(const StripPlan& strip, std::uint64_t most_terms,
                                        Job& job) {
  constexpr std::uint64_t kPrime = 1'000'000'007;
  Probe probe(strip, arithmetic_for(strip.most_moves(), kPrime), /*seed=*/1, job, job.workers);
  const auto found = probe.seek(most_terms);
  return found ? std::optional(found->length) : std::nullopt;
}

void check_height(std::uint64_t height) {
  if (height == 0) throw InputError("a strip needs at least one row");
}

StripRecurrence prove_recurrence(const TileSet& tiles, std::uint64_t height,
                                 const Execution& execution) {
  check_height(height);
  Job job(execution);
  const StripPlan strip(pieces_for(tiles, height), height, job);
  Series series = strip.step() == 0 ? Series{one(), one()} : prove(strip, job);
  // The empty board uses no piece, but a(0) is 1 all the same.
  if (strip.goal() != 0) fmpz_poly_add(series.numerator, series.numerator, series.denominator);
  return {strip.step(), series.to_recurrence(job.budget),
          series.numerator.integers(series.numerator.length()),
          series.denominator.integers(series.denominator.length()),
          recurrence::growth_rate(series.denominator, job.budget, execution)};
}

}  // namespace accrue::tile
