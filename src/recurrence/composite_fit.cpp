// Berlekamp-Massey divides, which a prime power does not allow. The method for those is that of
// Byrne and Fitzpatrick (2002). With S the terms in reverse, it keeps a basis of all the pairs
// (V, R) for which V S = R up to some power of x, and raises that power one step at a time. In the
// end, the least monic V that outgrows its R is the characteristic polynomial.

#include "recurrence/composite_fit.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace accrue::recurrence {
namespace {

struct BasisPair {
  /// 2 deg V if that is above deg R, and otherwise 2 deg R + 1.
  std::size_t rank;
  /// The power of the prime in the leading coefficient.
  std::uint64_t scale;
  /// Highest power first, so that multiplying by x is appending.
  std::vector<std::uint64_t> v;
  /// V S - R, with its lowest power that is still open last.
  std::vector<std::uint64_t> error;
};

/// Adds `factor` times `from` to `to`, with their ends aligned, as far as both reach.
void add_at_end(std::vector<std::uint64_t>& to, std::span<const std::uint64_t> from,
                std::uint64_t factor, nmod_t modulus) {
  const std::size_t size = std::min(to.size(), from.size());
  std::uint64_t* sums = std::span(to).last(size).data();
  const std::uint64_t* terms = from.last(size).data();
  if (std::has_single_bit(modulus.n)) {
    // The highest powers are those of two, and they need no division.
    for (std::size_t at = 0; at < size; ++at)
      sums[at] = (sums[at] + factor * terms[at]) & (modulus.n - 1);
  } else {
    // On macOS a limb is another type of the same size.
    _nmod_vec_scalar_addmul_nmod(reinterpret_cast<ulong*>(sums),
                                 reinterpret_cast<const ulong*>(terms), static_cast<slong>(size),
                                 factor, modulus);
  }
}

/// Clears the lowest open error of `pair` by one of the `lower` pairs. False if none divides it.
bool cancel(BasisPair& pair, std::span<const BasisPair> lower, std::size_t open, nmod_t modulus) {
  const std::uint64_t error = pair.error.back();
  if (error == 0) return true;
  for (const BasisPair& other : lower) {
    if (other.error.back() == 0) continue;
    // An error is a unit times the power of the prime in it.
    const std::uint64_t power = n_gcd(modulus.n, other.error.back());
    if (error % power != 0) continue;
    const std::uint64_t inverse = n_invmod(other.error.back() / power, modulus.n);
    const std::uint64_t factor = nmod_neg(nmod_mul(error / power, inverse, modulus), modulus);
    if (pair.v.size() < other.v.size())
      pair.v.insert(pair.v.begin(), other.v.size() - pair.v.size(), 0);
    add_at_end(pair.v, other.v, factor, modulus);
    add_at_end(pair.error, std::span(other.error).last(open), factor, modulus);
    return true;
  }
  return false;
}

std::optional<Fit> fit_prime_power(std::span<const std::uint64_t> terms, PrimePower factor) {
  nmod_t modulus;
  nmod_init(&modulus, n_pow(factor.prime, factor.exponent));
  std::vector<BasisPair> basis;
  for (std::uint64_t scale = 1; scale < modulus.n; scale *= factor.prime) {
    BasisPair of_v{0, scale, {scale}, std::vector<std::uint64_t>(terms.size())};
    BasisPair of_r{1, scale, {}, of_v.error};
    add_at_end(of_v.error, terms, scale, modulus);
    of_r.error.back() = scale;
    basis.push_back(std::move(of_v));
    basis.push_back(std::move(of_r));
  }
  for (std::size_t open = terms.size(); open > 0; --open) {
    std::ranges::sort(basis, [](const BasisPair& a, const BasisPair& b) {
      return std::tie(a.rank, b.scale) < std::tie(b.rank, a.scale);
    });
    for (std::size_t at = basis.size(); at-- > 0;) {
      BasisPair& pair = basis[at];
      if (cancel(pair, std::span(basis).first(at), open, modulus)) {
        pair.error.pop_back();
      } else {
        pair.rank += 2;
        pair.v.push_back(0);
      }
    }
  }
  const BasisPair& least = *std::ranges::find_if(
      basis, [](const BasisPair& pair) { return pair.scale == 1 && pair.rank % 2 == 0; });
  if (least.rank > terms.size()) return std::nullopt;
  Fit found{least.rank / 2, ModPoly(modulus.n, least.v)};
  nmod_poly_scalar_mul_nmod(found.denominator, found.denominator,
                            n_invmod(least.v.front(), modulus.n));
  return found;
}

}  // namespace

std::vector<PrimePower> factors_of(std::uint64_t number) {
  free_caches_at_thread_exit();
  if (n_is_prime(number) != 0) return {{number, 1}};  // Factoring first makes a table of primes.
  n_factor_t found;
  n_factor_init(&found);
  n_factor(&found, number, /*proved=*/1);
  std::vector<PrimePower> factors(found.num);
  for (int at = 0; at < found.num; ++at) {
    factors[at] = {found.p[at], static_cast<std::uint64_t>(found.exp[at])};
  }
  std::ranges::sort(factors, {}, &PrimePower::prime);
  return factors;
}

std::optional<Fit> fit_modulo(std::span<const std::uint64_t> terms, std::uint64_t modulus) {
  const std::vector<PrimePower> factors = factors_of(modulus);
  const auto reduced = [&](std::uint64_t divisor) {
    std::vector<std::uint64_t> remainders(terms.begin(), terms.end());
    for (std::uint64_t& term : remainders) term %= divisor;
    return remainders;
  };
  // A power's recurrence is at least as long as its prime's, which is far quicker to rule out.
  std::vector<std::optional<Fit>> fits;
  for (const PrimePower factor : factors) {
    if (!fits.emplace_back(fit(reduced(factor.prime), factor.prime))) return std::nullopt;
  }
  std::size_t length = 0;
  Poly joined;
  Big product(1);
  for (std::size_t at = 0; at < factors.size(); ++at) {
    const std::uint64_t power = n_pow(factors[at].prime, factors[at].exponent);
    if (factors[at].exponent > 1) fits[at] = fit_prime_power(reduced(power), factors[at]);
    if (!fits[at]) return std::nullopt;
    length = std::max(length, fits[at]->length);
    join_residues(joined, product, fits[at]->denominator);
  }
  return Fit{length, ModPoly(joined, modulus)};
}

}  // namespace accrue::recurrence
