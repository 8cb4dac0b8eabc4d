#include "recurrence/series.hpp"

#include <algorithm>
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

}  // namespace accrue::recurrence
