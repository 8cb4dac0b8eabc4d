// Graeffe's method, in fixed point. Q(x) Q(-x) has the squares of Q's roots. After each squaring,
// x is scaled by the power of two that brings the largest coefficient back to about 1. The
// exponents of those scalings, each worth half the one before, add up to log2 of the growth rate.

#include "recurrence/growth.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace accrue::recurrence {
namespace {

/// Scales x so that no coefficient of `poly` passes 2^`point`, and returns the exponent used.
slong rescale(Poly& poly, slong point) {
  double steepest = std::numeric_limits<double>::lowest();
  for (slong power = 1; power < poly.length(); ++power) {
    const auto bits = static_cast<slong>(fmpz_bits(poly.coefficient(power)));
    steepest = std::max(steepest, static_cast<double>(bits - point) / static_cast<double>(power));
  }
  const auto exponent = static_cast<slong>(std::ceil(steepest));
  Big scaled;
  for (slong power = poly.length(); --power > 0;) {
    if (exponent >= 0) {
      fmpz_tdiv_q_2exp(scaled, poly.coefficient(power), exponent * power);
    } else {
      fmpz_mul_2exp(scaled, poly.coefficient(power), -exponent * power);
    }
    fmpz_poly_set_coeff_fmpz(poly, power, scaled);
  }
  return exponent;
}

Poly square_roots(const Poly& poly, slong point, const runtime::MemoryBudget& budget) {
  Poly mirrored;
  Big coefficient;
  for (slong power = poly.length(); power-- > 0;) {
    fmpz_mul_si(coefficient, poly.coefficient(power), power % 2 == 0 ? 1 : -1);
    fmpz_poly_set_coeff_fmpz(mirrored, power, coefficient);
  }
  const Poly product = multiply(poly, mirrored, 2 * poly.length(), budget);
  Poly squared;
  for (slong power = poly.length(); power-- > 0;) {
    fmpz_tdiv_q_2exp(coefficient, product.coefficient(2 * power), point);
    fmpz_poly_set_coeff_fmpz(squared, power, coefficient);
  }
  return squared;
}

}  // namespace

double growth_rate(const Poly& denominator, const runtime::Job& job) {
  constexpr int kSquarings = 64;
  if (denominator.length() <= 1) return 0;
  // A root of multiplicity k keeps one bit in k, and k is at most the order.
  const slong order = denominator.length() - 1;
  const slong point = 256 + 64 * std::min<slong>(order, 64) + 2 * order;
  Poly poly;
  fmpz_poly_scalar_mul_2exp(poly, denominator, point);
  long double bits_per_term = 0;
  for (int squaring = 0; squaring < kSquarings; ++squaring) {
    job.report({"growth rate: round", static_cast<std::uint64_t>(squaring), kSquarings});
    bits_per_term += std::ldexp(static_cast<long double>(rescale(poly, point)), -squaring);
    poly = square_roots(poly, point, job.budget());
  }
  return static_cast<double>(std::exp2(bits_per_term));
}

}  // namespace accrue::recurrence
