#include "recurrence/fit.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace accrue::recurrence {

namespace {

/// The fit of as many of the first terms as determine one, and how many those are.
std::pair<Fit, std::size_t> fit_start(std::span<const std::uint64_t> terms, std::uint64_t prime,
                                      const runtime::Job* job) {
  constexpr std::size_t kTermsPerStage = 16384;
  nmod_berlekamp_massey_t solver;
  nmod_berlekamp_massey_init(solver, prime);
  const std::unique_ptr<nmod_berlekamp_massey_struct, decltype(&nmod_berlekamp_massey_clear)> owner(
      solver, nmod_berlekamp_massey_clear);
  for (std::size_t at = 0; at < terms.size(); ++at) {
    if (job != nullptr && at > 0 && at % kTermsPerStage == 0) {
      nmod_berlekamp_massey_reduce(solver);
      job->report({"term", at, terms.size()});
    }
    nmod_berlekamp_massey_add_point(solver, terms[at]);
  }
  nmod_berlekamp_massey_reduce(solver);

  const nmod_poly_struct* characteristic = nmod_berlekamp_massey_V_poly(solver);
  Fit found{static_cast<std::size_t>(characteristic->length - 1), ModPoly(prime)};
  nmod_poly_make_monic(found.denominator, characteristic);
  nmod_poly_reverse(found.denominator, found.denominator, characteristic->length);
  // The remainder has a coefficient more than the length for each last term that is missed.
  const std::size_t remainder = nmod_berlekamp_massey_R_poly(solver)->length;
  const std::size_t missed = remainder - std::min(remainder, found.length);
  return {std::move(found), terms.size() - missed};
}

}  // namespace

std::optional<Fit> fit(std::span<const std::uint64_t> terms, std::uint64_t prime,
                       const runtime::Job* job) {
  auto [found, fitted] = fit_start(terms, prime, job);
  return fitted == terms.size() ? std::optional(std::move(found)) : std::nullopt;
}

// By Massey's theorem the first term that is missed fixes the length. Any terms after the last,
// up to twice that length, then leave it as it is, and determine the recurrence.
Fit some_shortest_fit(std::span<const std::uint64_t> terms, std::uint64_t prime,
                      const runtime::Job* job) {
  auto [found, fitted] = fit_start(terms, prime, job);
  if (fitted == terms.size()) return std::move(found);
  std::vector<std::uint64_t> padded(terms.begin(), terms.end());
  padded.resize(2 * (fitted + 1 - found.length));
  return fit_start(padded, prime, job).first;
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
