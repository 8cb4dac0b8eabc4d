#include "recurrence/numbers.hpp"

#include <algorithm>
#include <string>

#include "accrue/error.hpp"
#include "accrue/recurrence/recurrence.hpp"
#include "recurrence/words.hpp"

namespace accrue::recurrence {

void free_caches_at_thread_exit() {
  struct Caches {
    ~Caches() { flint_cleanup(); }
  };
  thread_local const Caches caches;
}

Big::Big(const Integer& value) : Big() {
  const std::vector<std::uint64_t> words = words_of(value);
  fmpz_set_signed_ui_array(&value_, reinterpret_cast<const ulong*>(words.data()),
                           std::ssize(words));
}

Integer to_integer(const fmpz* value) {
  if (fmpz_fits_si(value) != 0) return fmpz_get_si(value);
  std::vector<std::uint64_t> words(fmpz_size(value) + 1);
  fmpz_get_signed_ui_array(reinterpret_cast<ulong*>(words.data()), std::ssize(words), value);
  return from_words(words);
}

Poly::Poly(std::span<const Integer> coefficients) : Poly() {
  for (auto power = std::ssize(coefficients); power-- > 0;) {
    fmpz_poly_set_coeff_fmpz(&poly_, power, Big(coefficients[power]));
  }
}

std::vector<Integer> Poly::integers(slong count) const {
  std::vector<Integer> result;
  result.reserve(count);
  for (slong power = 0; power < count; ++power) result.push_back(to_integer(coefficient(power)));
  return result;
}

Poly multiply(const Poly& a, const Poly& b, slong length, const runtime::MemoryBudget& budget) {
  Poly product;
  if (a.length() == 0 || b.length() == 0) return product;
  // A transform's workspace is up to eight times the product, so one byte for each of its bits.
  const slong full_length = a.length() + b.length() - 1;
  budget.require(runtime::saturating_product(full_length, a.bits() + b.bits() + FLINT_BITS));
  if (length < full_length) {
    fmpz_poly_mullow(product, a, b, length);
  } else {
    fmpz_poly_mul(product, a, b);
  }
  return product;
}

ModPoly::ModPoly(std::uint64_t modulus, std::span<const std::uint64_t> coefficients) {
  free_caches_at_thread_exit();
  nmod_poly_init(&poly_, modulus);
  for (auto power = std::ssize(coefficients); power-- > 0;) {
    nmod_poly_set_coeff_ui(&poly_, power, coefficients[power]);
  }
}

ModPoly multiply(const ModPoly& a, const ModPoly& b, slong length) {
  ModPoly product(a.modulus());
  nmod_poly_mul(product, a, b);
  nmod_poly_truncate(product, length);
  return product;
}

std::vector<std::uint64_t> remainders(std::span<const Integer> numbers, std::uint64_t modulus) {
  std::vector<std::uint64_t> result;
  result.reserve(numbers.size());
  for (const Integer& number : numbers) result.push_back(number.modulo(modulus));
  return result;
}

void check_modulus(std::uint64_t modulus) {
  if (modulus == 0 || modulus > kMaxModulus) {
    throw InputError("the modulus must be from 1 to " + std::to_string(kMaxModulus));
  }
}

}  // namespace accrue::recurrence
