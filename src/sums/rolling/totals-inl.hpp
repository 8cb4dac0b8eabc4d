// The totals of some rows, as pairs of doubles, and the statistics that follow from them. Where
// there are products, values are measured from an anchor that lies in the window. Cancellation
// then loses at most a factor of the count, and a flat window has no error at all.

#include <cstddef>
#include <limits>

#include "sums/rolling/batch.hpp"

#if defined(ACCRUE_SUMS_TOTALS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_TOTALS_INL
#undef ACCRUE_SUMS_TOTALS_INL
#else
#define ACCRUE_SUMS_TOTALS_INL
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

/// The sums are those of x, y, xy, xx and yy, as far as there are any. With one series, y is x.
template <std::size_t kSeriesCount, std::size_t kProducts>
struct Totals {
  static constexpr std::size_t kSeries = kSeriesCount;
  static constexpr bool kIsAnchored = kProducts > 0;
  static constexpr std::size_t kSums = kSeries + kProducts;

  // Each sum has a high part, a low part, and the sum of the sizes of its terms. Each series has a
  // quantum, which is no more than the least that a set bit of any value is worth.
  static constexpr std::size_t kLows = kSums;
  static constexpr std::size_t kSizes = 2 * kSums;
  static constexpr std::size_t kCount = 3 * kSums;
  static constexpr std::size_t kQuanta = kCount + 1;
  static constexpr std::size_t kFields = kQuanta + kSeries;
  static_assert(kFields <= kMostFields);

  Reals fields[kFields];

  static HWY_INLINE Totals none() {
    Totals totals;
    HWY_UNROLL(32)
    for (std::size_t at = 0; at < kFields; ++at)
      totals.fields[at] = all(at < kQuanta ? 0 : std::numeric_limits<double>::infinity());
    return totals;
  }

  static HWY_INLINE Totals load(const double* from, std::size_t stride = kReals) {
    Totals totals;
    HWY_UNROLL(32)
    for (std::size_t at = 0; at < kFields; ++at)
      totals.fields[at] = hn::LoadU(RealTag(), from + at * stride);
    return totals;
  }

  HWY_INLINE void store(double* to) const {
    HWY_UNROLL(32)
    for (std::size_t at = 0; at < kFields; ++at)
      hn::StoreU(fields[at], RealTag(), to + at * kReals);
  }

  HWY_INLINE void clear(RealMask lanes) {
    HWY_UNROLL(32)
    for (std::size_t at = 0; at < kFields; ++at)
      fields[at] = hn::IfThenElse(lanes, none().fields[at], fields[at]);
  }

  [[nodiscard]] HWY_INLINE Pair sum(std::size_t at) const {
    return {fields[at], fields[kLows + at]};
  }
  [[nodiscard]] HWY_INLINE Reals size(std::size_t at) const { return fields[kSizes + at]; }
  [[nodiscard]] HWY_INLINE Reals count() const { return fields[kCount]; }
  [[nodiscard]] HWY_INLINE Reals quantum(std::size_t series) const {
    return fields[kQuanta + series];
  }

  /// Adds a row, unless it has a NaN. The first row to be added sets any anchor that is NaN.
  HWY_INLINE void add(const Values& row, Values& anchors) {
    RealMask is_there = hn::Eq(row.of[0], row.of[0]);
    if constexpr (kSeries == 2) is_there = hn::And(is_there, hn::Eq(row.of[1], row.of[1]));
    fields[kCount] = count() + hn::IfThenElseZero(is_there, all(1));
    const Pair x = add_value(0, is_there, row.of[0], anchors.of[0]);
    Pair y = x;
    if constexpr (kSeries == 2) y = add_value(1, is_there, row.of[1], anchors.of[1]);
    if constexpr (kProducts > 0) add_term(kSeries, times(x, y));
    if constexpr (kProducts > 1) {
      add_term(kSeries + 1, times(x, x));
      add_term(kSeries + 2, times(y, y));
    }
  }

  HWY_INLINE void add(const Totals& more) {
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kSums; ++at) {
      set_sum(at, plus(sum(at), more.sum(at)));
      fields[kSizes + at] = size(at) + more.size(at);
    }
    fields[kCount] = count() + more.count();
    for (std::size_t at = kQuanta; at < kFields; ++at)
      fields[at] = hn::Min(fields[at], more.fields[at]);
  }

  /// Moves what it can from the low parts to the high, so that later errors stay small.
  HWY_INLINE void normalize() {
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kSums; ++at) set_sum(at, two_sum(sum(at).high, sum(at).low));
  }

  /// The count times the sum of products number `at`, less the product of the sums of series `x`
  /// and `y`. Each sum is off by at most `slack` times its size.
  [[nodiscard]] HWY_INLINE Estimate comoment(std::size_t at, std::size_t x, std::size_t y,
                                             Reals slack) const {
    const Pair cross = times(sum(x), sum(y));
    const Pair value =
        plus(times(sum(kSeries + at), count()), Pair{hn::Neg(cross.high), hn::Neg(cross.low)});
    const Reals sizes = hn::MulAdd(count(), size(kSeries + at), size(x) * size(y));
    const Reals underflow = hn::IfThenZeroElse(is_zero(hn::Min(size(x), size(y))), all(0x1p-900));
    return estimate(value, hn::MulAdd(sizes, slack * all(4), underflow), quantum(x) * quantum(y));
  }

 private:
  HWY_INLINE void set_sum(std::size_t at, Pair value) {
    fields[at] = value.high;
    fields[kLows + at] = value.low;
  }

  HWY_INLINE void add_term(std::size_t at, Pair term) {
    set_sum(at, plus(sum(at), term));
    fields[kSizes + at] = size(at) + hn::Abs(term.high);
  }

  HWY_INLINE Pair add_value(std::size_t series, RealMask is_there, Reals given, Reals& anchor) {
    const hn::RebindToUnsigned<RealTag> words;
    const Reals value = hn::IfThenElseZero(is_there, given);
    // Clearing the last set bit takes away its worth; of a power of two, from half to all of it.
    const Reals magnitude = hn::Abs(value);
    const auto bits = hn::BitCast(words, magnitude);
    const Reals last_bit =
        magnitude - hn::BitCast(RealTag(), hn::And(bits, hn::Sub(bits, hn::Set(words, 1))));
    fields[kQuanta + series] =
        hn::IfThenElse(is_zero(value), quantum(series), hn::Min(quantum(series), last_bit));
    if constexpr (kIsAnchored) {
      anchor = hn::IfThenElse(hn::AndNot(hn::Eq(anchor, anchor), is_there), given, anchor);
      const Pair measured = two_sum(value, hn::IfThenElseZero(is_there, hn::Neg(anchor)));
      add_term(series, measured);
      return measured;
    } else {
      set_sum(series, plus(sum(series), value));
      fields[kSizes + series] = size(series) + magnitude;
      return {value, all(0)};
    }
  }
};

using Sums = Totals<1, 0>;
using Squares = Totals<1, 1>;
using Products = Totals<2, 1>;
using AllProducts = Totals<2, 3>;

HWY_INLINE Rounded finish(const Sums& totals, Statistic statistic, Reals, Reals slack) {
  if (statistic == Statistic::kCount) return {totals.count(), is_zero(all(0))};
  const Estimate sum = estimate(totals.sum(0), totals.size(0) * slack, totals.quantum(0));
  return statistic == Statistic::kSum ? rounded(sum) : quotient(sum, totals.count());
}

template <std::size_t kSeries>
HWY_INLINE Rounded finish(const Totals<kSeries, 1>& totals, Statistic statistic, Reals ddof,
                          Reals slack) {
  Rounded result =
      quotient(totals.comoment(0, 0, kSeries - 1, slack), totals.count(), totals.count() - ddof);
  if (statistic == Statistic::kDeviation) result.value = hn::Sqrt(result.value);
  return result;
}

/// The root and the quotient are each corrected by their remainders.
HWY_INLINE Rounded finish(const AllProducts& totals, Statistic, Reals, Reals slack) {
  const Estimate xy = totals.comoment(0, 0, 1, slack);
  const Estimate xx = totals.comoment(1, 0, 0, slack);
  const Estimate yy = totals.comoment(2, 1, 1, slack);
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
