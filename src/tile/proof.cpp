// A denominator is first guessed, from residues and with the help of chance, and then certified
// over the integers. Bad luck in the guess can cost time, but never give a wrong answer.

#include "tile/proof.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/tile/strip.hpp"
#include "recurrence/fit.hpp"
#include "recurrence/growth.hpp"
#include "runtime/random.hpp"

namespace accrue::tile {
namespace {

using recurrence::Fit;
using recurrence::Poly;
using recurrence::Series;

/// A sweep modulo kLanes primes. It records a random weighted sum of all the counts, whose
/// recurrence is, but for bad luck, that of the whole vector.
class Probe {
 public:
  Probe(const StripPlan& strip, const Arithmetic& arithmetic, std::uint64_t seed, Job& job,
        runtime::Workers& workers)
      : strip_(strip),
        arithmetic_(arithmetic),
        seed_(seed),
        job_(job),
        tally_(strip.states(), arithmetic, job, workers) {}

  /// Only the calling thread may report progress; on others `task` is empty.
  void extend_to(std::size_t terms, std::string_view task) {
    while (sums_[0].size() < terms) {
      if (!task.empty()) job_.checkpoint(task, sums_[0].size(), terms, strip_.states());
      runtime::stop_if_cancelled(job_.execution);
      record();
      strip_.advance(tally_);
    }
  }

  [[nodiscard]] std::optional<Fit> fit(std::size_t lane) const {
    return recurrence::fit(sums_[lane], prime(lane));
  }

 private:
  [[nodiscard]] std::uint64_t prime(std::size_t lane) const {
    return (std::uint64_t{1} << arithmetic_.radix_bits) - arithmetic_.prime_gaps[lane];
  }

  void record() {
    runtime::Random weights(seed_);
    std::array<__uint128_t, kLanes> sums{};
    const Word* count = tally_.counts().words.data();
    for (std::uint64_t state = 0; state < strip_.states(); ++state, count += kLanes) {
      const __uint128_t weight = weights.bits() >> 36;
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        sums[lane] += weight * static_cast<std::uint64_t>(count[lane]);
      }
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      sums_[lane].push_back(static_cast<std::uint64_t>(sums[lane] % prime(lane)));
    }
  }

  const StripPlan& strip_;
  Arithmetic arithmetic_;
  std::uint64_t seed_;
  Job& job_;
  Tally tally_;
  std::array<std::vector<std::uint64_t>, kLanes> sums_;
};

/// Looks for the least polynomial R with R(T) v = 0, written as a denominator.
class Guesser {
 public:
  Guesser(const StripPlan& strip, Job& job) : strip_(strip), job_(job) {}

  /// Each call has new weights and new primes.
  recurrence::Lift guess() {
    ++seed_;
    recurrence::Lift lift;
    const std::size_t terms = start(lift);
    while (!lift.settled() && add_primes(lift, terms)) {
    }
    return lift;
  }

 private:
  static constexpr std::size_t kSpareTerms = 4;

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

  /// Sweeps until a recurrence shows, and returns the number of terms that it takes.
  std::size_t start(recurrence::Lift& lift) {
    Probe probe(strip_, next_primes(), seed_, job_, job_.workers);
    const std::size_t most = 2 * strip_.states() + kSpareTerms;
    for (std::size_t terms = 16;; terms += terms / 4) {
      probe.extend_to(std::min(terms, most), "seeking the order: term");
      const auto found = probe.fit(0);
      if (!found || 2 * found->length + kSpareTerms > terms) continue;
      lift.add(*found);
      for (std::size_t lane = 1; lane < kLanes && !lift.settled(); ++lane) {
        if (const auto other = probe.fit(lane)) lift.add(*other);
      }
      return 2 * found->length + kSpareTerms;
    }
  }

  /// Gives each thread a sweep of its own. Returns false if `terms` turn out to be too few.
  bool add_primes(recurrence::Lift& lift, std::size_t terms) {
    std::vector<Arithmetic> batches(job_.workers.count());
    for (Arithmetic& batch : batches) batch = next_primes();
    std::vector<std::optional<Fit>> fits(batches.size() * kLanes);
    const std::string task = "primes " + std::to_string(primes_done_ + 1) + " on: term";
    job_.workers.for_each(batches.size(), [&](std::size_t batch, unsigned worker) {
      runtime::Workers alone({.threads = 1});
      Probe probe(strip_, batches[batch], seed_, job_, alone);
      probe.extend_to(terms, worker == 0 ? task : "");
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        fits[batch * kLanes + lane] = probe.fit(lane);
      }
    });
    primes_done_ += fits.size();
    for (const auto& found : fits) {
      if (!found || 2 * found->length + kSpareTerms > terms) return false;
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
                            Job& job) {
  if (std::cmp_greater(denominator.length(), length + 1)) return std::nullopt;
  if (fmpz_is_one(denominator.coefficient(0)) == 0) return std::nullopt;
  Tally tally(strip.states(), arithmetic_for(strip.most_moves()), job, job.workers);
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
          recurrence::growth_rate(series.denominator, job.budget)};
}

}  // namespace accrue::tile
