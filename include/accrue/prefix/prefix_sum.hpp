#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <vector>

#include "accrue/prefix/range.hpp"
#include "accrue/prefix/wrapping.hpp"

namespace accrue {

/// Sums over any range of a sequence, each from two running totals.
///
///     values    3   1   4   1   5
///     totals  0   3   4   8   9  14        sum({1, 4}) = 9 - 3
///
/// `Sum` is any type with `+`, `-` and a zero `Sum{}`. Integer sums wrap, so a result is exact
/// whenever it fits in `Sum`, even if the totals behind it do not.
template <class Sum>
class PrefixSum {
 public:
  /// Accumulates `values`, each converted to `Sum`. O(n) time and space.
  template <std::ranges::input_range Values>
  explicit PrefixSum(const Values& values) {
    if constexpr (std::ranges::sized_range<const Values>) {
      totals_.reserve(std::ranges::size(values) + 1);
    }
    for (const auto& value : values) push_back(static_cast<Sum>(value));
  }

  /// An empty sequence, to be grown by `push_back`.
  PrefixSum() = default;

  /// Appends one value. Amortized O(1).
  void push_back(const Sum& value) {
    totals_.push_back(static_cast<Total>(totals_.back() + static_cast<Total>(value)));
  }

  /// The number of values.
  [[nodiscard]] std::int64_t size() const { return std::ssize(totals_) - 1; }

  /// The sum over `range`. Whatever lies outside the sequence counts as zero. O(1).
  [[nodiscard]] Sum sum(Range range) const {
    const auto [begin, end] = range.clamped(size());
    return static_cast<Sum>(total(end) - total(begin));
  }

 private:
  using Total = detail::Wrapping<Sum>;

  /// The sum of the first `count` values.
  [[nodiscard]] const Total& total(std::int64_t count) const {
    return totals_[static_cast<std::size_t>(count)];
  }

  std::vector<Total> totals_{Total{}};
};

}  // namespace accrue
