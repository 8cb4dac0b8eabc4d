#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "accrue/prefix/range.hpp"
#include "accrue/prefix/totals.hpp"

namespace accrue {

/// A summed-area table in reverse: adds to whole rectangles by noting only their corners.
///
///     +v  .  .  -v        v  v  v  0        A change reaches every cell below it and to its
///      .  .  .   .        v  v  v  0        right. The two -v both reach the far corner,
///     -v  .  .  +v        0  0  0  0        so one is given back there.
///
/// `Sum` is as for PrefixSum: integers never wrap, and floats are exact until each value is
/// rounded. A move leaves the source with no rows or columns.
template <class Sum>
class DifferenceGrid {
 public:
  /// A grid of zeros. Throws InputError if a side is negative or the size overflows.
  /// O(rows * columns).
  DifferenceGrid(std::int64_t rows, std::int64_t columns)
      : rows_(rows), columns_(columns), changes_(detail::entries_for(rows, columns)) {}

  [[nodiscard]] std::int64_t rows() const { return rows_; }
  [[nodiscard]] std::int64_t columns() const { return columns_; }

  /// Adds `value` throughout `rows` x `columns`, as far as that lies in the grid. O(1).
  void add(Range rows, Range columns, const Sum& value) {
    const Range y = rows.clamped(rows_);
    const Range x = columns.clamped(columns_);
    if (y.size() == 0 || x.size() == 0) return;
    changes_.add(at(y.begin, x.begin), value);
    changes_.subtract(at(y.begin, x.end), value);
    changes_.subtract(at(y.end, x.begin), value);
    changes_.add(at(y.end, x.end), value);
  }

  /// The grid as it is now, row by row. O(rows * columns).
  /// Throws LimitError if an integer does not fit in `Sum`.
  [[nodiscard]] std::vector<Sum> values() const {
    detail::Totals<Sum> totals = changes_;
    std::vector<Sum> all;
    all.reserve(static_cast<std::size_t>(rows_ * columns_));
    for (std::int64_t row = 0; row < rows_; ++row) {
      totals.update([&](auto* entry) {
        detail::accumulate_row(entry + at(row, 0), row == 0 ? nullptr : entry + at(row - 1, 0),
                               columns_);
      });
      for (std::int64_t column = 0; column < columns_; ++column) {
        all.push_back(totals.read([&](const auto* entry) { return entry[at(row, column)]; }));
      }
    }
    return all;
  }

 private:
  [[nodiscard]] std::int64_t at(std::int64_t row, std::int64_t column) const {
    return row * (columns_ + 1) + column;
  }

  detail::Size rows_;
  detail::Size columns_;
  detail::Totals<Sum> changes_;
};

}  // namespace accrue
