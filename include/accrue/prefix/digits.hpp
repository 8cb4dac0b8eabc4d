// A float is an integer times a power of two. Written in digits at fixed places, floats add as
// integers do: exactly, and in any order. Nothing here depends on the processor's rounding mode.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>

namespace accrue::detail {

/// Every double is a whole multiple of 2 to this power.
inline constexpr int kLeastExponent = -1074;

/// How a `Float` is laid out.
template <std::floating_point Float>
struct FloatBits {
  using Word = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;
  static constexpr int kFraction = std::numeric_limits<Float>::digits - 1;
  static constexpr int kLeastExponent = std::numeric_limits<Float>::min_exponent - kFraction - 1;
  static constexpr Word kSign = Word{1} << (8 * sizeof(Word) - 1);
  static constexpr Word kInfinity = std::bit_cast<Word>(std::numeric_limits<Float>::infinity());
};

/// The `Float` nearest to `integer` * 2^`exponent`, which is a multiple of the least `Float`.
template <std::floating_point Float>
[[nodiscard]] Float nearest(std::uint64_t integer, int exponent) {
  using Bits = FloatBits<Float>;
  if (integer == 0) return 0;
  const int excess = static_cast<int>(std::bit_width(integer)) - Bits::kFraction - 1;
  const int dropped = std::max(excess, Bits::kLeastExponent - exponent);
  if (dropped <= 0) {
    integer <<= -dropped;
  } else {  // Ties go to even.
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    integer = (integer + half - 1 + (integer >> dropped & 1)) >> dropped;
  }
  // The leading bit, if there is one, carries into the exponent.
  const auto scale = static_cast<std::uint64_t>(exponent + dropped - Bits::kLeastExponent);
  return std::bit_cast<Float>(static_cast<typename Bits::Word>(
      std::min<std::uint64_t>((scale << Bits::kFraction) + integer, Bits::kInfinity)));
}

/// The digit at place p has `bits` bits, and is worth 2^(`unit` + p * `bits`).
struct Places {
  int unit = kLeastExponent;
  int bits = 28;

  /// Calls `visit(place, digit)` for each digit that is not 0. Digits have the sign of `value`,
  /// which is finite and a multiple of 2^`unit`.
  template <std::floating_point Float, class Visit>
  void split(Float value, Visit visit) const {
    using Bits = FloatBits<Float>;
    const std::uint64_t word = std::bit_cast<typename Bits::Word>(value) & ~Bits::kSign;
    const int scale = std::max(static_cast<int>(word >> Bits::kFraction) - 1, 0);
    std::uint64_t rest = word - (static_cast<std::uint64_t>(scale) << Bits::kFraction);
    if (rest == 0) return;
    const int lowest = scale + Bits::kLeastExponent + std::countr_zero(rest) - unit;
    rest >>= std::countr_zero(rest);
    for (int place = lowest / bits, shift = lowest % bits; rest != 0; ++place, shift = 0) {
      const auto digit = static_cast<std::int64_t>((rest << shift) & mask());
      if (digit != 0) visit(place, std::signbit(value) ? -digit : digit);
      rest >>= bits - shift;
    }
  }

  /// The `Float` nearest to `digits`, which are sums of digits from place 0 up, and get spoilt.
  /// There is at least one, and none is much over 2^62 in size.
  template <std::floating_point Float>
  [[nodiscard]] Float round(std::span<std::int64_t> digits) const {
    carry(digits);
    const bool is_negative = digits.back() < 0;
    if (is_negative) {
      for (std::int64_t& digit : digits) digit = -digit;
      carry(digits);
    }
    // The first 63 bits decide the rounding, once the last tells whether any other is set.
    auto leading = static_cast<std::uint64_t>(digits.back());
    int exponent = unit + bits * static_cast<int>(digits.size() - 1);
    for (std::size_t place = digits.size() - 1; place-- > 0;) {
      const auto digit = static_cast<std::uint64_t>(digits[place]);
      const int taken = std::min(bits, std::countl_zero(leading) - 1);
      const std::uint64_t kept = digit >> (bits - taken);
      leading = leading << taken | kept | std::uint64_t{kept << (bits - taken) != digit};
      exponent -= taken;
    }
    const Float size = nearest<Float>(leading, exponent);
    return is_negative ? -size : size;
  }

 private:
  [[nodiscard]] std::uint64_t mask() const { return (std::uint64_t{1} << bits) - 1; }

  /// Leaves the sign to the last digit alone.
  void carry(std::span<std::int64_t> digits) const {
    for (std::size_t place = 0; place + 1 < digits.size(); ++place) {
      digits[place + 1] += digits[place] >> bits;
      digits[place] &= static_cast<std::int64_t>(mask());
    }
  }
};

/// What is not finite has no digits, and is counted instead. A NaN counts as both infinities.
[[nodiscard]] inline bool rises(double value) {
  return !(value <= std::numeric_limits<double>::max());
}
[[nodiscard]] inline bool falls(double value) { return rises(-value); }

/// The sum of values of which some rise, or fall, or both.
template <std::floating_point Float>
[[nodiscard]] constexpr Float beyond_finite(bool any_rises, bool any_falls) {
  using Limits = std::numeric_limits<Float>;
  if (any_rises && any_falls) return Limits::quiet_NaN();
  return any_rises ? Limits::infinity() : -Limits::infinity();
}

}  // namespace accrue::detail
