// A pair of doubles holds about 106 bits. With a bound on its error, it nearly always tells which
// double is nearest to the true value. docs/internals/sums.md derives the bounds.

#include <algorithm>
#include <cstddef>

#if defined(ACCRUE_SUMS_PAIRS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_PAIRS_INL
#undef ACCRUE_SUMS_PAIRS_INL
#else
#define ACCRUE_SUMS_PAIRS_INL
#endif

#include <hwy/highway.h>

#ifdef __FAST_MATH__
#error "exact sums need IEEE arithmetic"
#endif

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RealTag = hn::CappedTag<double, 8>;
using Reals = hn::Vec<RealTag>;
using RealMask = hn::Mask<RealTag>;
inline constexpr std::size_t kReals = hn::MaxLanes(RealTag());

HWY_INLINE Reals all(double value) { return hn::Set(RealTag(), value); }
HWY_INLINE RealMask is_zero(Reals value) { return hn::Eq(value, all(0)); }

/// Writes doubles or floats from `at` on, but none from `count` on.
template <class Out>
HWY_INLINE void store_up_to(Reals values, Out* out, std::size_t at, std::size_t count) {
  const auto store = [&](Out* to) HWY_ATTR {
    const hn::Rebind<Out, RealTag> tag;
    if constexpr (sizeof(Out) == sizeof(float)) {
      hn::StoreU(hn::DemoteTo(tag, values), tag, to);
    } else {
      hn::StoreU(values, tag, to);
    }
  };
  if (HWY_LIKELY(at + kReals <= count)) {
    store(out + at);
  } else if (at < count) {
    Out last[kReals];
    store(last);
    std::copy_n(last, count - at, out + at);
  }
}

struct Pair {
  Reals high;
  Reals low;
};

/// Knuth's: the rounded sum, and exactly what it lost.
HWY_INLINE Pair two_sum(Reals a, Reals b) {
  const Reals sum = a + b;
  const Reals taken = sum - a;
  return {sum, (a - (sum - taken)) + (b - taken)};
}

/// Dekker's, in half the steps. `a` must be a multiple of the last place of `b`.
HWY_INLINE Pair fast_two_sum(Reals a, Reals b) {
  const Reals sum = a + b;
  return {sum, b - (sum - a)};
}

#if HWY_NATIVE_FMA
/// The rounded product, and exactly what it lost unless that underflows.
HWY_INLINE Pair two_product(Reals a, Reals b) {
  const Reals product = a * b;
  return {product, hn::MulSub(a, b, product)};
}

/// `total` - `a` * `b`, where the two nearly cancel.
HWY_INLINE Reals remainder_of(Reals total, Reals a, Reals b) { return hn::NegMulAdd(a, b, total); }
#else
/// Veltkamp's: two halves of 26 bits.
HWY_INLINE Pair halves_of(Reals value) {
  const Reals spread = value * all(0x1p27 + 1);
  const Reals high = spread - (spread - value);
  return {high, value - high};
}

/// Dekker's.
HWY_INLINE Pair two_product(Reals a, Reals b) {
  const Reals product = a * b;
  const Pair x = halves_of(a);
  const Pair y = halves_of(b);
  return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

HWY_INLINE Reals remainder_of(Reals total, Reals a, Reals b) {
  const Pair product = two_product(a, b);
  return total - product.high - product.low;
}
#endif

HWY_INLINE Pair plus(Pair a, Reals b) {
  const Pair sum = two_sum(a.high, b);
  return {sum.high, a.low + sum.low};
}

HWY_INLINE Pair plus(Pair a, Pair b) {
  const Pair sum = two_sum(a.high, b.high);
  return {sum.high, a.low + (sum.low + b.low)};
}

HWY_INLINE Pair times(Pair a, Reals b) {
  const Pair product = two_product(a.high, b);
  return {product.high, hn::MulAdd(a.low, b, product.low)};
}

/// Leaves out the product of the low parts.
HWY_INLINE Pair times(Pair a, Pair b) {
  const Pair product = times(a, b.high);
  return {product.high, hn::MulAdd(a.high, b.low, product.low)};
}

/// The true value is within `doubt` of `high` + `low`, and `low` is below the last place of `high`.
struct Estimate {
  Reals high;
  Reals low;
  Reals doubt;
};

/// `doubt` bounds the error of `value`, with 2^-100 of its size to spare. Both `value` and the
/// truth are multiples of some power of two that is at least `quantum`, so a smaller error is none.
HWY_INLINE Estimate estimate(Pair value, Reals doubt, Reals quantum) {
  const Pair sum = two_sum(value.high, value.low);
  return {sum.high, sum.low, hn::IfThenZeroElse(hn::Lt(doubt, quantum), doubt)};
}

HWY_INLINE RealMask is_surely_zero(Estimate value) {
  return is_zero(hn::Abs(value.high) + value.doubt);
}

struct Rounded {
  Reals value;
  RealMask is_sure;
};

/// Rounds the lower and the upper bound. Nothing that overflowed is sure.
HWY_INLINE Rounded rounded(Estimate value) {
  const Reals lower = value.high + (value.low - value.doubt);
  const Reals upper = value.high + (value.low + value.doubt);
  return {lower, is_zero(upper - lower)};
}

/// `divisor` is a whole number, below 2^49 wherever there is no doubt. A first quotient is
/// corrected by its remainder, which is exact, and so a tie is seen to be one.
HWY_INLINE Rounded quotient(Estimate value, Reals divisor) {
  const Reals inverse = all(1) / divisor;
  const Reals first = value.high * inverse;
  const Reals rest = (remainder_of(value.high, first, divisor) + value.low) / divisor;
  const Rounded result = rounded({first, rest, value.doubt * inverse});
  const RealMask is_clear_of_underflow =
      hn::Or(hn::Gt(hn::Abs(first), all(0x1p-900)), is_surely_zero(value));
  return {result.value, hn::And(result.is_sure, is_clear_of_underflow)};
}

/// As `quotient`, for a divisor that is the product of two counts and may be too long for a double.
HWY_INLINE Rounded quotient(Estimate value, Reals first, Reals second) {
  if (HWY_UNLIKELY(!hn::AllTrue(RealTag(), hn::Lt(first * second, all(0x1p49))))) {
    const Pair divisor = two_product(first, second);
    value.low = value.low - value.high * (divisor.low / divisor.high);
    value.doubt = hn::MulAdd(hn::Abs(value.high), all(0x1p-99), value.doubt);
  }
  return quotient(value, first * second);
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
