// The sure way to every mean, variance and correlation: long integers. The kernels come here for
// what vectors leave in doubt.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>

#include "accrue/prefix/digits.hpp"

namespace accrue::sums {

/// A finite number, as ±`size` * 2^`exponent`.
struct Term {
  std::uint64_t size;
  int exponent;
  bool is_negative;

  [[nodiscard]] static Term of(double value) {
    using Bits = detail::FloatBits<double>;
    const std::uint64_t word = std::bit_cast<std::uint64_t>(value) & ~Bits::kSign;
    const int scale = std::max(static_cast<int>(word >> Bits::kFraction) - 1, 0);
    return {word - (static_cast<std::uint64_t>(scale) << Bits::kFraction),
            scale + Bits::kLeastExponent, value < 0};
  }

  template <std::integral Integer>
  [[nodiscard]] static Term of(Integer value, int exponent = 0) {
    const auto word = static_cast<std::uint64_t>(+value);
    return value > 0 ? Term{word, exponent, false} : Term{0 - word, exponent, true};
  }

  [[nodiscard]] Term negated_if(bool negates) const {
    return {size, exponent, is_negative != negates};
  }
};

/// The product of two whole numbers from 1 to kMaxCells.
struct Divisor {
  std::uint64_t first = 1;
  std::uint64_t second = 1;
};

/// A number without error, which starts as 0. It has room for the products that a correlation of
/// any doubles needs. Each operation costs only the digits that are in use.
class Exact {
 public:
  Exact() = default;
  Exact(const Exact&) = delete;
  Exact& operator=(const Exact&) = delete;
  ~Exact() = default;

  void clear() { begin_ = end_ = 0; }
  void add(Term term) { add(term.size, term.exponent, term.is_negative); }
  void add_product(Term a, Term b) {
    add(__uint128_t{a.size} * b.size, a.exponent + b.exponent, a.is_negative != b.is_negative);
  }
  void add_product(Exact& a, Exact& b, bool negates = false);

  /// -1, 0 or 1.
  [[nodiscard]] int sign();

  /// The `Float` that is nearest to the quotient, with ties going to even.
  template <std::floating_point Float>
  [[nodiscard]] Float over(Divisor divisor);
  /// The nearest integer likewise, or nothing if it is far past 64 bits.
  [[nodiscard]] std::optional<__int128_t> whole_over(Divisor divisor);

  /// The double that is nearest to `xy` / sqrt(`xx` * `yy`), of which the last two are above 0.
  friend double correlation(Exact& xy, Exact& xx, Exact& yy);

 private:
  /// Digit d is worth 2^(64 (d - kUnits)).
  static constexpr int kUnits = 104;
  static constexpr int kDigits = 184;

  /// The first 103 to 126 bits of a size. The last is set if any after it is.
  struct Leading {
    __uint128_t bits;
    int exponent;
  };

  void add(__uint128_t size, int exponent, bool is_negative) {
    if (size == 0) return;
    const int digit = (exponent >> 6) + kUnits;
    const int shift = exponent & 63;
    if (digit < begin_ || digit + 3 > end_) reach(digit, digit + 3);
    const __int128_t flip = is_negative ? -1 : 0;
    digits_[digit] += (static_cast<std::uint64_t>(size << shift) ^ flip) - flip;
    digits_[digit + 1] += (static_cast<std::uint64_t>(size >> (64 - shift)) ^ flip) - flip;
    digits_[digit + 2] += (static_cast<std::uint64_t>(size >> 1 >> (127 - shift)) ^ flip) - flip;
  }

  void reach(int begin, int end);
  /// Carries, so that all digits have one sign and 64 bits, and the first and the last are not 0.
  void carry();
  [[nodiscard]] std::uint64_t size_at(int digit) const;
  /// Of a number that is carried and is not 0.
  [[nodiscard]] Leading leading(Divisor divisor) const;

  /// Only the digits from `begin_` to `end_` are set.
  std::array<__int128_t, kDigits> digits_;
  int begin_ = 0;
  int end_ = 0;
};

}  // namespace accrue::sums
