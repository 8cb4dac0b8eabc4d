// The totals of some rows, as pairs of doubles, and the statistics that follow from them. Where
// there are products, values are measured from an anchor, which only NaN can keep from lying in the
// window. Cancellation then loses at most a factor of the count, and a flat window has no error.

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

#include "sums/rolling/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

/// The sums are in the order of `factors`.
template <std::size_t kSeriesCount, std::size_t kProducts>
struct Totals {
  static constexpr std::size_t kSeries = kSeriesCount;
  static constexpr bool kIsAnchored = kProducts > 0;
  static constexpr std::size_t kSums = kSeries + kProducts;

  // Each sum has a high part, a low part, and the sum of the sizes of its terms. Each series has a
  // quantum, which is no more than the least that a set bit of any term is worth.
  static constexpr std::size_t kLows = kSums;
  static constexpr std::size_t kSizes = 2 * kSums;
  static constexpr std::size_t kCount = 3 * kSums;
  static constexpr std::size_t kQuanta = kCount + 1;
  static constexpr std::size_t kFields = kQuanta + kSeries;
  static_assert(kFields <= kMostFields);

  Reals fields[kFields];

  // GCC would compile an implicit one for no SIMD target, and then cannot inline NEON's vectors.
  // The kernels' other locals that hold vectors have braces for the same reason.
  HWY_INLINE Totals() {}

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
    Pair values[kSeries]{};
    HWY_UNROLL(2)
    for (std::size_t at = 0; at < kSeries; ++at)
      values[at] = add_value(at, is_there, row.of[at], anchors.of[at]);
    HWY_UNROLL(4)
    for (std::size_t at = kSeries; at < kSums; ++at) {
      const auto [x, y] = factors(kSeries, at);
      add_term(at, times(values[x], values[y]));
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

  /// That of the sum of products number `at`. Each sum is off by at most `slack` times its size.
  [[nodiscard]] HWY_INLINE Estimate comoment(std::size_t at, Reals slack) const {
    const auto [x, y] = factors(kSeries, kSeries + at);
    const Pair value = comoment_of(sum(kSeries + at), sum(x), sum(y), count());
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
    const Reals value = hn::IfThenElseZero(is_there, given);
    if constexpr (kIsAnchored) {
      anchor = hn::IfThenElse(hn::AndNot(hn::Eq(anchor, anchor), is_there), given, anchor);
      const Pair measured = two_sum(value, hn::IfThenElseZero(is_there, hn::Neg(anchor)));
      add_term(series, measured);
      const Reals last = hn::IfThenElse(is_zero(measured.low), measured.high, measured.low);
      fields[kQuanta + series] = hn::Min(quantum(series), quantum_of(last));
      // GCC would copy a whole Pair in halves of vectors, which stalls the next load.
      return {measured.high, measured.low};
    } else {
      set_sum(series, plus(sum(series), value));
      fields[kSizes + series] = size(series) + hn::Abs(value);
      fields[kQuanta + series] = hn::Min(quantum(series), quantum_of(value));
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
  return sum_or_mean(estimate(totals.sum(0), totals.size(0) * slack, totals.quantum(0)),
                     totals.count(), statistic);
}

template <std::size_t kSeries>
HWY_INLINE Rounded finish(const Totals<kSeries, 1>& totals, Statistic statistic, Reals ddof,
                          Reals slack) {
  return spread(totals.comoment(0, slack), totals.count(), ddof, statistic);
}

HWY_INLINE Rounded finish(const AllProducts& totals, Statistic, Reals, Reals slack) {
  return correlation_of(totals.comoment(0, slack), totals.comoment(1, slack),
                        totals.comoment(2, slack));
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
