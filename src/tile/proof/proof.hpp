#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "recurrence/series.hpp"
#include "tile/sweep/strip_plan.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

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
