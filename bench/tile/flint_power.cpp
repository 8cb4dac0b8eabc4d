// The peer for `recurrence nth`: FLINT's own x^n mod f, and a dot product with the initial terms.
// Usage: recurrence_flint_power SIGNATURE_FILE INITIAL_FILE N PRIME

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "accrue/recurrence/sequence.hpp"
#include "recurrence/numbers.hpp"

int main(int argc, char** argv) {
  using namespace accrue::recurrence;
  if (argc != 5) return 2;
  const std::uint64_t prime = std::stoull(argv[4]);
  auto coefficients = remainders(read_sequence(argv[1]).terms, prime);
  const auto initial = remainders(read_sequence(argv[2]).terms, prime);

  for (std::uint64_t& coefficient : coefficients) coefficient = n_negmod(coefficient, prime);
  coefficients.insert(coefficients.begin(), 1);
  ModPoly inverse(prime);
  nmod_poly_inv_series(inverse, ModPoly(prime, coefficients), std::ssize(coefficients));
  std::ranges::reverse(coefficients);
  ModPoly power(prime);
  nmod_poly_powmod_x_ui_preinv(power, std::stoull(argv[3]), ModPoly(prime, coefficients), inverse);

  __uint128_t term = 0;
  for (slong index = 0; index < power.length(); ++index) {
    term = (term + __uint128_t{power.coefficient(index)} * initial[index]) % prime;
  }
  fmt::print("{}\n", term);
}
