#pragma once

// Owners for FLINT's numbers and polynomials. Each converts to the pointer that FLINT takes.

// FLINT 3 declares its conversions from GMP only if GMP comes first.
#include <gmp.h>
// clang-format off
#include <flint/flint.h>
#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>
#include <flint/nmod.h>
#include <flint/nmod_poly.h>
#include <flint/nmod_vec.h>
#include <flint/ulong_extras.h>
// clang-format on

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "accrue/recurrence/integer.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::recurrence {

/// FLINT keeps caches for each thread, and leaks them unless told that it ends. The owners below
/// call this.
void free_caches_at_thread_exit();

class Big {
 public:
  Big() { free_caches_at_thread_exit(); }
  explicit Big(std::uint64_t value) : Big() { fmpz_set_ui(&value_, value); }
  explicit Big(const Integer& value);
  Big(const Big& other) : Big() { fmpz_set(&value_, other); }
  Big(Big&& other) noexcept : value_(std::exchange(other.value_, 0)) {}
  Big& operator=(Big other) noexcept {
    std::swap(value_, other.value_);
    return *this;
  }
  ~Big() { fmpz_clear(&value_); }

  operator fmpz*() { return &value_; }
  operator const fmpz*() const { return &value_; }

 private:
  fmpz value_ = 0;
};

[[nodiscard]] Integer to_integer(const fmpz* value);

/// A polynomial over the integers.
class Poly {
 public:
  Poly() {
    free_caches_at_thread_exit();
    fmpz_poly_init(&poly_);
  }
  /// Lowest power first.
  explicit Poly(std::span<const Integer> coefficients);
  Poly(const Poly& other) : Poly() { fmpz_poly_set(&poly_, other); }
  Poly(Poly&& other) noexcept : Poly() { std::swap(poly_, other.poly_); }
  Poly& operator=(Poly other) noexcept {
    std::swap(poly_, other.poly_);
    return *this;
  }
  ~Poly() { fmpz_poly_clear(&poly_); }

  operator fmpz_poly_struct*() { return &poly_; }
  operator const fmpz_poly_struct*() const { return &poly_; }

  /// The degree plus one; 0 for the zero polynomial.
  [[nodiscard]] slong length() const { return poly_.length; }
  /// The bits of the largest coefficient.
  [[nodiscard]] slong bits() const { return FLINT_ABS(fmpz_poly_max_bits(&poly_)); }
  /// Zero past the end.
  [[nodiscard]] const fmpz* coefficient(slong power) const {
    static constexpr fmpz kZero = 0;
    return power < length() ? poly_.coeffs + power : &kZero;
  }
  /// The first `count` coefficients.
  [[nodiscard]] std::vector<Integer> integers(slong count) const;

 private:
  fmpz_poly_struct poly_;
};

/// `a * b` up to `length` terms. Asks `budget` first, because FLINT aborts when memory runs out.
[[nodiscard]] Poly multiply(const Poly& a, const Poly& b, slong length,
                            const runtime::MemoryBudget& budget);

/// A polynomial modulo a word. If that is composite, FLINT must never be asked to divide by it.
class ModPoly {
 public:
  /// `coefficients` are reduced already, lowest power first.
  explicit ModPoly(std::uint64_t modulus, std::span<const std::uint64_t> coefficients = {});
  ModPoly(const Poly& poly, std::uint64_t modulus) : ModPoly(modulus) {
    fmpz_poly_get_nmod_poly(&poly_, poly);
  }
  ModPoly(const ModPoly& other) : ModPoly(other.modulus()) { nmod_poly_set(&poly_, other); }
  ModPoly(ModPoly&& other) noexcept : ModPoly(other.modulus()) { std::swap(poly_, other.poly_); }
  ModPoly& operator=(ModPoly other) noexcept {
    std::swap(poly_, other.poly_);
    return *this;
  }
  ~ModPoly() { nmod_poly_clear(&poly_); }

  operator nmod_poly_struct*() { return &poly_; }
  operator const nmod_poly_struct*() const { return &poly_; }

  [[nodiscard]] std::uint64_t modulus() const { return poly_.mod.n; }
  [[nodiscard]] slong length() const { return poly_.length; }
  /// Zero past the end.
  [[nodiscard]] std::uint64_t coefficient(slong power) const {
    return nmod_poly_get_coeff_ui(&poly_, power);
  }

 private:
  nmod_poly_struct poly_;
};

/// `a * b` up to `length` terms.
[[nodiscard]] ModPoly multiply(const ModPoly& a, const ModPoly& b, slong length);

[[nodiscard]] std::vector<std::uint64_t> remainders(std::span<const Integer> numbers,
                                                    std::uint64_t modulus);

/// Throws InputError unless `modulus` is from 1 to kMaxModulus.
void check_modulus(std::uint64_t modulus);

}  // namespace accrue::recurrence
