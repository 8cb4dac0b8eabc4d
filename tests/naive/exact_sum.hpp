#pragma once

// Sums in MPFR, with enough bits for any doubles, and values chosen to make sums hard.

#include <cstdint>
// MPFR declares its functions of 64-bit integers only after <cstdint>.
#include <mpfr.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <type_traits>

#include "runtime/random.hpp"

namespace accrue::naive {

class ExactSum {
 public:
  ExactSum() {
    mpfr_init2(sum_, 2200);
    mpfr_set_zero(sum_, 1);
  }
  ExactSum(const ExactSum&) = delete;
  ExactSum& operator=(const ExactSum&) = delete;
  ~ExactSum() { mpfr_clear(sum_); }

  template <class T>
  void add(T value) {
    if constexpr (std::is_floating_point_v<T>) {
      mpfr_add_d(sum_, sum_, value, MPFR_RNDN);
    } else {
      MPFR_DECL_INIT(term, 64);
      std::is_signed_v<T> ? mpfr_set_sj(term, value, MPFR_RNDN)
                          : mpfr_set_uj(term, value, MPFR_RNDN);
      mpfr_add(sum_, sum_, term, MPFR_RNDN);
    }
  }

  /// Rounded to the nearest; nothing if `T` is an integer that cannot hold it.
  template <class T>
  [[nodiscard]] std::optional<T> as() const {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_same_v<T, float>) {
      return mpfr_get_flt(sum_, MPFR_RNDN);
    } else if constexpr (std::is_same_v<T, double>) {
      return mpfr_get_d(sum_, MPFR_RNDN);
    } else {
      if (mpfr_cmp_ld(sum_, Limits::min()) < 0 || mpfr_cmp_ld(sum_, Limits::max()) > 0)
        return std::nullopt;
      return mpfr_sgn(sum_) < 0 ? static_cast<T>(mpfr_get_sj(sum_, MPFR_RNDN))
                                : static_cast<T>(mpfr_get_uj(sum_, MPFR_RNDN));
    }
  }

 private:
  mpfr_t sum_;
};

/// Whether two results have the same bits, where any NaN stands for any other.
template <class T>
bool same_bits(T a, T b) {
  if constexpr (std::is_floating_point_v<T>) {
    return (std::isnan(a) && std::isnan(b)) || (a == b && std::signbit(a) == std::signbit(b));
  }
  return a == b;
}

/// The values of one array, all of a kind that is drawn for it.
template <class T>
class HardValues {
 public:
  explicit HardValues(runtime::Random& random)
      : random_(random),
        kind_(random.below(6)),
        centre_(random.bits()),
        spread_(random.between(0, 130)),
        specials_(random.below(8)) {}

  T next() {
    if constexpr (std::is_floating_point_v<T>) {
      return next_float();
    } else if constexpr (std::is_same_v<T, bool>) {
      return random_.below(5) < kind_;
    } else {
      if (kind_ == 0) return random_.below(2) == 0 ? Limits::min() : Limits::max();
      if (kind_ == 1) return Limits::max();
      const std::uint64_t size = random_.bits() >> (kind_ == 2 ? 0 : centre_ % 64);
      return static_cast<T>(kind_ == 3 && Limits::is_signed && random_.below(2) == 0 ? -size
                                                                                     : size);
    }
  }

 private:
  using Limits = std::numeric_limits<T>;
  static constexpr int kLowest = Limits::min_exponent - Limits::digits;

  T next_float() {
    if (specials_ < 3 && random_.below(40) == 0) {
      if (specials_ == 0 || (specials_ == 1 && random_.below(2) == 0)) return Limits::quiet_NaN();
      return random_.below(2) == 0 ? Limits::infinity() : -Limits::infinity();
    }
    if (random_.below(4) == 0) return last_ = -last_;  // Cancellation, and at first a zero.
    const int centre = kLowest + static_cast<int>(centre_ % (Limits::max_exponent - kLowest));
    int exponent = centre + random_.between(0, spread_);
    if (kind_ == 0) exponent = random_.between(kLowest, Limits::max_exponent);
    if (kind_ == 1) exponent = kLowest + random_.between(0, spread_);
    if (kind_ == 2) exponent = Limits::max_exponent - random_.between(0, spread_ / 32);
    // Powers of two that are half a unit in the last place apart make ties, and break them.
    if (kind_ == 3) exponent = centre + Limits::digits * random_.between(0, 1 + spread_ % 3);
    const int bits = kind_ == 3 ? 1 : random_.between(1, Limits::digits);
    const auto digits = static_cast<T>(random_.bits() >> (64 - bits));
    last_ = std::ldexp(digits, std::min(exponent, Limits::max_exponent) - bits);
    return random_.below(3) == 0 ? -last_ : last_;
  }

  runtime::Random& random_;
  std::uint64_t kind_;
  std::uint64_t centre_;
  int spread_;
  std::uint64_t specials_;
  T last_{};
};

}  // namespace accrue::naive
