#include "recurrence/series.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace accrue::recurrence {
namespace {

/// The first `count` terms. Each half is found in turn, so that numbers stay the size of the terms:
/// the inverse of the denominator may grow much faster.
Poly expand(Poly numerator, const Poly& denominator, slong count,
            const runtime::MemoryBudget& budget) {
  fmpz_poly_truncate(numerator, count);
  if (count <= 1 || numerator.length() == 0) return numerator;
  Poly near;
  fmpz_poly_set_trunc(near, denominator, count);
  const slong half = count / 2;
  Poly terms = expand(numerator, near, half, budget);
  fmpz_poly_sub(numerator, numerator, multiply(terms, near, count, budget));
  fmpz_poly_shift_right(numerator, numerator, half);
  Poly later = expand(std::move(numerator), near, count - half, budget);
  fmpz_poly_shift_left(later, later, half);
  fmpz_poly_add(terms, terms, later);
  return terms;
}

}  // namespace

void Series::reduce() {
  Poly common;
  fmpz_poly_gcd(common, numerator, denominator);
  if (common.length() == 1) return;
  // It divides a polynomial with constant term 1, so its own is 1 or -1.
  if (fmpz_sgn(common.coefficient(0)) < 0) fmpz_poly_neg(common, common);
  fmpz_poly_div(numerator, numerator, common);
  fmpz_poly_div(denominator, denominator, common);
}

Recurrence Series::to_recurrence(const runtime::MemoryBudget& budget) const {
  const slong order = denominator.length() - 1;
  const slong valid_from = std::max(order, numerator.length());
  Poly signature;
  fmpz_poly_shift_right(signature, denominator, 1);
  fmpz_poly_neg(signature, signature);
  return {signature.integers(order),
          expand(numerator, denominator, valid_from, budget).integers(valid_from)};
}

ModSeries continue_terms(std::span<const std::uint64_t> initial, ModPoly denominator) {
  const ModPoly terms(denominator.modulus(), initial);
  return {multiply(terms, denominator, std::ssize(initial)), std::move(denominator)};
}

namespace {

// Graeffe's method, in fixed point. Q(x) Q(-x) has the squares of Q's roots. After each squaring,
// x is scaled by the power of two that brings the largest coefficient back to about 1. The
// exponents of those scalings, each worth half the one before, add up to log2 of the growth rate.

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
