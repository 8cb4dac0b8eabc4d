#include "recurrence/fit.hpp"

#include <utility>

namespace accrue::recurrence {

std::optional<Fit> fit(std::span<const std::uint64_t> terms, std::uint64_t prime) {
  std::optional<Fit> result = Fit{0, ModPoly(prime)};
  nmod_berlekamp_massey_t solver;
  nmod_berlekamp_massey_init(solver, prime);
  for (const std::uint64_t term : terms) nmod_berlekamp_massey_add_point(solver, term);
  nmod_berlekamp_massey_reduce(solver);
  const nmod_poly_struct* characteristic = nmod_berlekamp_massey_V_poly(solver);
  // FLINT always offers a polynomial, but it fits the last terms only if the remainder is shorter.
  if (nmod_berlekamp_massey_R_poly(solver)->length < characteristic->length) {
    result->length = characteristic->length - 1;
    nmod_poly_make_monic(result->denominator, characteristic);
    nmod_poly_reverse(result->denominator, result->denominator, characteristic->length);
  } else {
    result.reset();
  }
  nmod_berlekamp_massey_clear(solver);
  return result;
}

void Lift::add(const Fit& fit) {
  if (fit.length != length_ || fmpz_is_one(modulus_) != 0) {
    length_ = fit.length;
    fmpz_one(modulus_);
    fmpz_poly_set_nmod_poly(denominator_, fit.denominator);
  } else {
    Poly lifted;
    fmpz_poly_CRT_ui(lifted, denominator_, modulus_, fit.denominator, /*sign=*/1);
    denominator_ = std::move(lifted);
  }
  fmpz_mul_ui(modulus_, modulus_, fit.denominator.modulus());
}

bool Lift::settled() const {
  constexpr slong kSpareBits = 24;
  return denominator_.bits() + kSpareBits < static_cast<slong>(fmpz_bits(modulus_));
}

}  // namespace accrue::recurrence
