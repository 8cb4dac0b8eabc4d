// What both ways of rolling do with vectors: they load rows into lanes, and turn sums into
// statistics.

#include <algorithm>
#include <cstddef>
#include <limits>

#include "accrue/sums/rolling.hpp"

#if defined(ACCRUE_SUMS_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_LANES_INL
#undef ACCRUE_SUMS_LANES_INL
#else
#define ACCRUE_SUMS_LANES_INL
#endif

#include <hwy/highway.h>

#include "sums/pairs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

HWY_INLINE Reals no_value() { return all(std::numeric_limits<double>::quiet_NaN()); }

/// A value of each series.
struct Values {
  Reals of[2];
};

/// Takes the even lanes to the first rows and the odd to the last, until rows have become lanes.
HWY_INLINE void transpose([[maybe_unused]] Reals (&rows)[kReals]) {
#if HWY_TARGET == HWY_AVX2
  // Here it is slow to move single lanes between halves.
  const RealTag tag;
  const Reals even[]{hn::InterleaveLower(rows[0], rows[1]), hn::InterleaveLower(rows[2], rows[3])};
  const Reals odd[]{hn::InterleaveUpper(tag, rows[0], rows[1]),
                    hn::InterleaveUpper(tag, rows[2], rows[3])};
  rows[0] = hn::ConcatLowerLower(tag, even[1], even[0]);
  rows[1] = hn::ConcatLowerLower(tag, odd[1], odd[0]);
  rows[2] = hn::ConcatUpperUpper(tag, even[1], even[0]);
  rows[3] = hn::ConcatUpperUpper(tag, odd[1], odd[0]);
#elif HWY_TARGET != HWY_SCALAR
  HWY_UNROLL(4)
  for (std::size_t done = 1; done < kReals; done *= 2) {
    Reals next[kReals];
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < kReals / 2; ++at) {
      next[at] = hn::ConcatEven(RealTag(), rows[2 * at + 1], rows[2 * at]);
      next[at + kReals / 2] = hn::ConcatOdd(RealTag(), rows[2 * at + 1], rows[2 * at]);
    }
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kReals; ++at) rows[at] = next[at];
  }
#endif
}

/// The values from `at` on, and NaN from `count` on.
HWY_INLINE Reals load_up_to(const double* values, std::size_t at, std::size_t count) {
  if (HWY_LIKELY(at + kReals <= count)) return hn::LoadU(RealTag(), values + at);
  double padded[kReals];
  hn::StoreU(no_value(), RealTag(), padded);
  if (at < count) std::copy(values + at, values + count, padded);
  return hn::LoadU(RealTag(), padded);
}

/// No more than the worth of the last set bit of a value. It is infinite for 0, which has none.
HWY_INLINE Reals quantum_of(Reals value) {
  const hn::RebindToUnsigned<RealTag> words;
  // Clearing the last set bit takes away its worth; of a power of two, from half to all of it.
  const Reals magnitude = hn::Abs(value);
  const auto bits = hn::BitCast(words, magnitude);
  const Reals last_bit =
      magnitude - hn::BitCast(RealTag(), hn::And(bits, hn::Sub(bits, hn::Set(words, 1))));
  return hn::IfThenElse(is_zero(value), all(std::numeric_limits<double>::infinity()), last_bit);
}

/// The count times the sum of products, less the product of the sums.
HWY_INLINE Pair comoment_of(Pair products, Pair x, Pair y, Reals count) {
  const Pair cross = times(x, y);
  return plus(times(products, count), Pair{hn::Neg(cross.high), hn::Neg(cross.low)});
}

HWY_INLINE Rounded sum_or_mean(Estimate sum, Reals count, Statistic statistic) {
  return statistic == Statistic::kSum ? rounded(sum) : quotient(sum, count);
}

/// A variance, a standard deviation or a covariance.
HWY_INLINE Rounded spread(Estimate comoment, Reals count, Reals ddof, Statistic statistic) {
  Rounded result = quotient(comoment, count, count - ddof);
  if (statistic == Statistic::kDeviation) result.value = hn::Sqrt(result.value);
  return result;
}

/// From the three comoments. The root and the quotient are each corrected by their remainders.
HWY_INLINE Rounded correlation_of(Estimate xy, Estimate xx, Estimate yy) {
  const Pair product = times(Pair{xx.high, xx.low}, Pair{yy.high, yy.low});
  const Reals root = hn::Sqrt(product.high);
  const Reals inverse = all(1) / root;
  const Reals root_low =
      (remainder_of(product.high, root, root) + product.low) * inverse * all(0.5);
  const Reals first = xy.high * inverse;
  const Reals rest = (remainder_of(xy.high, first, root) + xy.low - first * root_low) * inverse;

  const Reals share =
      hn::MulAdd(xx.doubt, hn::Abs(yy.high), yy.doubt * hn::Abs(xx.high)) * (inverse * inverse);
  const Reals doubt = hn::MulAdd(hn::Abs(first), share + all(0x1p-98), xy.doubt * inverse * all(2));
  const Rounded result = rounded({first, rest, doubt});
  const RealMask is_in_range =
      hn::And(hn::And(hn::Gt(root, all(0x1p-400)), hn::Lt(root, all(0x1p450))),
              hn::And(hn::Lt(share, all(0x1p-20)),
                      hn::Or(hn::Gt(hn::Abs(first), all(0x1p-400)), is_surely_zero(xy))));
  const RealMask is_flat = hn::Or(is_surely_zero(xx), is_surely_zero(yy));
  return {hn::IfThenElse(is_flat, no_value(), result.value),
          hn::Or(is_flat, hn::And(result.is_sure, is_in_range))};
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
