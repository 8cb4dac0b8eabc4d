#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>

#include "accrue/prefix/range.hpp"
#include "accrue/prefix/totals.hpp"

namespace accrue {

/// Sums over any range of a sequence, each from two running totals.
///
///     values    3   1   4   1   5
///     totals  0   3   4   8   9  14        sum({1, 4}) = 9 - 3
///
/// `Sum` is any type with `+`, `-` and a zero `Sum{}`. A sum of integers is exact, or throws if it
/// does not fit in `Sum`; totals that could outgrow `Sum` take 16 bytes. A sum of `float` or
/// `double` is the exact sum, rounded once, and a NaN or an infinity affects only the ranges that
/// hold it; each value then takes 8 bytes for every 28 binary places that the data uses. A move
/// leaves the source empty.
template <class Sum>
class PrefixSum {
 public:
  /// Accumulates `values`, each converted to `Sum`, in one pass. O(n) time and space.
  /// Throws InputError if `Sum` is an integer that cannot hold one of them.
  template <std::ranges::input_range Values>
  explicit PrefixSum(Values&& values) {
    if constexpr (std::ranges::sized_range<Values>) {
      totals_.reserve(static_cast<std::int64_t>(std::ranges::size(values)) + 1);
    }
    for (auto&& value : values) push_back(detail::term_of<Sum>(value));
  }

  /// An empty sequence, to be grown by `push_back`.
  PrefixSum() = default;

  /// Appends one value. Amortized O(1).
  void push_back(const Sum& value) { totals_.append(value); }

  /// The number of values.
  [[nodiscard]] std::int64_t size() const { return std::max<std::int64_t>(totals_.size() - 1, 0); }

  /// The sum over `range`. Whatever lies outside the sequence counts as zero. O(1).
  /// Throws LimitError if it is an integer that does not fit in `Sum`.
  [[nodiscard]] Sum sum(Range range) const {
    if (size() == 0) return Sum{};
    const Range inside = range.clamped(size());
    return totals_.read([&]<class Total>(const Total* total) {
      return static_cast<Total>(total[inside.end] - total[inside.begin]);
    });
  }

 private:
  /// Entry i is the sum of the first i values.
  detail::Totals<Sum> totals_;
};

}  // namespace accrue
