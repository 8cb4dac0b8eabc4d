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

void join_residues(Poly& known, Big& modulus, const ModPoly& residues) {
  if (fmpz_is_one(modulus) != 0) {
    fmpz_poly_set_nmod_poly(known, residues);
  } else {
    // In place, or FLINT 2.9 loses the coefficients above the degree of `residues`.
    fmpz_poly_CRT_ui(known, known, modulus, residues, /*sign=*/1);
  }
  fmpz_mul_ui(modulus, modulus, residues.modulus());
}

void Lift::add(const Fit& fit) {
  if (std::exchange(length_, fit.length) != fit.length) fmpz_one(modulus_);
  join_residues(denominator_, modulus_, fit.denominator);
}

bool Lift::settled() const {
  constexpr slong kSpareBits = 24;
  return denominator_.bits() + kSpareBits < static_cast<slong>(fmpz_bits(modulus_));
}

}  // namespace accrue::recurrence
