#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "accrue/prefix/range.hpp"
#include "accrue/prefix/totals.hpp"

namespace accrue {

/// A prefix sum in reverse: adds to whole ranges by noting only where each starts and stops.
///
///     changes   0  +5   0   0  -5   0        add({1, 4}, 5)
///     values    0   5   5   5   0            their running totals
///
/// `Sum` is as for PrefixSum: integers never wrap, and floats are exact until each value is
/// rounded. A move leaves the source empty.
template <class Sum>
class DifferenceArray {
 public:
  /// `size` zeros. Throws InputError if that is negative or absurd. O(size).
  explicit DifferenceArray(std::int64_t size)
      : size_(size), changes_(detail::entries_for(0, size)) {}

  [[nodiscard]] std::int64_t size() const { return size_; }

  /// Adds `value` throughout `range`, as far as that lies in the array. O(1).
  void add(Range range, const Sum& value) {
    const Range inside = range.clamped(size_);
    if (inside.size() == 0) return;
    changes_.add(inside.begin, value);
    changes_.subtract(inside.end, value);
  }

  /// The array as it is now. O(size). Throws LimitError if an integer does not fit in `Sum`.
  [[nodiscard]] std::vector<Sum> values() const {
    detail::Totals<Sum> totals = changes_;
    totals.update([&](auto* change) { detail::accumulate_row(change, nullptr, size_); });
    std::vector<Sum> all;
    all.reserve(static_cast<std::size_t>(size()));
    for (std::int64_t at = 0; at < size_; ++at)
      all.push_back(totals.read([&](const auto* total) { return total[at]; }));
    return all;
  }

 private:
  detail::Size size_;
  detail::Totals<Sum> changes_;
};

}  // namespace accrue
