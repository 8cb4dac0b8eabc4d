#pragma once

#include <concepts>
#include <cstdint>

#include "accrue/prefix/range.hpp"
#include "accrue/prefix/totals.hpp"

namespace accrue {

/// Sums over any rectangle of a grid, each from four table entries.
///
/// An entry holds the sum of everything above it and to its left. So for the rectangle D:
///
///     +-----+-----+
///     |  A  |  B  |      D = (A+B+C+D) - (A+B) - (A+C) + A
///     +-----+-----+
///     |  C  |  D  |      A is taken away twice, and therefore added back once.
///     +-----+-----+
///
/// `Sum` is as for PrefixSum: integers never wrap, and floats are exact until the result is
/// rounded. A move leaves the source with no rows or columns.
template <class Sum>
class SummedArea {
 public:
  /// Accumulates `value(row, column)` over the grid, in O(rows * columns) time and space.
  /// Throws InputError if a side is negative or the table's size overflows, or if `Sum` is an
  /// integer that cannot hold a value.
  template <std::invocable<std::int64_t, std::int64_t> Value>
  SummedArea(std::int64_t rows, std::int64_t columns, Value value)
      : rows_(rows), columns_(columns), table_(detail::entries_for(rows, columns)) {
    for (std::int64_t row = 0; row < rows; ++row) {
      table_.fill(at(row + 1, 1), columns,
                  [&](std::int64_t column) { return detail::term_of<Sum>(value(row, column)); });
      table_.update([&](auto* entry) {
        detail::accumulate_row(entry + at(row + 1, 0), entry + at(row, 0), columns + 1);
      });
    }
  }

  [[nodiscard]] std::int64_t rows() const { return rows_; }
  [[nodiscard]] std::int64_t columns() const { return columns_; }

  /// The sum over `rows` x `columns`. Whatever lies outside the grid counts as zero. O(1).
  /// Throws LimitError if it is an integer that does not fit in `Sum`.
  [[nodiscard]] Sum sum(Range rows, Range columns) const {
    if (rows_ == 0) return Sum{};
    const Range y = rows.clamped(rows_);
    const Range x = columns.clamped(columns_);
    return table_.read([&]<class Total>(const Total* entry) {
      return static_cast<Total>(entry[at(y.end, x.end)] - entry[at(y.begin, x.end)] -
                                entry[at(y.end, x.begin)] + entry[at(y.begin, x.begin)]);
    });
  }

 private:
  /// Where the sum of the cells above `row` and left of `column` is kept.
  [[nodiscard]] std::int64_t at(std::int64_t row, std::int64_t column) const {
    return row * (columns_ + 1) + column;
  }

  detail::Size rows_;
  detail::Size columns_;
  detail::Totals<Sum> table_;
};

}  // namespace accrue
