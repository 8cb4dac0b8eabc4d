#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "recurrence/fit.hpp"
#include "recurrence/series.hpp"
#include "tile/sweep/strip_plan.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// A sweep of a strip modulo one number, or modulo kPrimesAtOnce primes. It records a random
/// weighted sum of all the counts, whose recurrence is, but for bad luck, that of the whole vector.
class TrialSweep {
 public:
  TrialSweep(const StripPlan& strip, const Arithmetic& arithmetic, std::uint64_t seed, Job& job);

  /// Before the first term, starts from these counts and not from v.
  void start_from(const Counts& counts) { running_.resume(counts); }

  /// Sweeps until a recurrence shows for the first modulus, or gives up after `most_terms`. It
  /// first looks for one of `first_length`.
  [[nodiscard]] std::optional<recurrence::Fit> seek(std::uint64_t most_terms = UINT64_MAX,
                                                    std::size_t first_length = 0);

  /// Sweeps until a recurrence of this length would show.
  void extend_for(std::size_t length, std::string_view task);

  /// The recurrence of the sums so far for one of the moduli, if spare terms confirm it.
  [[nodiscard]] std::optional<recurrence::Fit> fit(std::size_t lane) const;

 private:
  [[nodiscard]] std::uint64_t modulus(std::size_t lane) const;
  [[nodiscard]] std::size_t terms_for(std::size_t length) const {
    return 2 * length + spare_terms_;
  }
  void record();

  const StripPlan& strip_;
  Arithmetic arithmetic_;
  std::uint64_t seed_;
  std::size_t spare_terms_;
  Job& job_;
  RunningCounts running_;
  /// A sequence for each modulus.
  std::vector<std::vector<std::uint64_t>> sums_;
};

/// The generating function of w T^n v, in lowest terms and proven.
[[nodiscard]] recurrence::Series prove(const StripPlan& strip, Job& job);

/// The same modulo any number above 1, though not in lowest terms. Nothing if it takes over
/// `most_terms`.
[[nodiscard]] std::optional<recurrence::ModSeries> prove_modulo(const StripPlan& strip,
                                                                std::uint64_t modulus,
                                                                std::uint64_t most_terms, Job& job);

/// The length of recurrence that `prove` would work with, from one cheap sweep. Nothing if it does
/// not show within `most_terms`.
[[nodiscard]] std::optional<std::size_t> likely_order(const StripPlan& strip,
                                                      std::uint64_t most_terms, Job& job);

/// The proof itself. With R the `denominator`, it runs
/// x(0) = v, x(n) = T x(n-1) + R[n] v over the integers, which makes x(n) the coefficient of z^n in
/// R(z) * sum T^k v z^k. If x(`length`) is the zero vector, where R has no higher power, then so is
/// every later one. The product is then a polynomial, and w times it is the numerator
/// that this returns. Otherwise it returns nothing. With a `modulus`, by which R is reduced, the
/// same argument is made modulo that.
[[nodiscard]] std::optional<recurrence::Poly> certify(const StripPlan& strip,
                                                      const recurrence::Poly& denominator,
                                                      std::size_t length, Job& job,
                                                      std::optional<std::uint64_t> modulus = {});

}  // namespace accrue::tile
