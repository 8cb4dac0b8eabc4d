#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/prefix/range.hpp"
#include "accrue/prefix/wrapping.hpp"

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
/// `Sum` is any type with `+`, `-` and a zero `Sum{}`. Integer sums wrap, so a result is exact
/// whenever it fits in `Sum`, even if the entries behind it do not.
template <class Sum>
class SummedArea {
 public:
  /// Accumulates `value(row, column)` over the grid, in O(rows * columns) time and space.
  /// Throws InputError if a side is negative or the table's size overflows.
  template <std::invocable<std::int64_t, std::int64_t> Value>
  SummedArea(std::int64_t rows, std::int64_t columns, Value value)
      : rows_(rows), columns_(columns), table_(table_size(rows, columns)) {
    for (std::int64_t row = 0; row < rows; ++row) {
      Total along_row{};
      for (std::int64_t column = 0; column < columns; ++column) {
        const auto cell = static_cast<Sum>(value(row, column));
        along_row = static_cast<Total>(along_row + static_cast<Total>(cell));
        table_[index(row + 1, column + 1)] = static_cast<Total>(entry(row, column + 1) + along_row);
      }
    }
  }

  [[nodiscard]] std::int64_t rows() const { return rows_; }
  [[nodiscard]] std::int64_t columns() const { return columns_; }

  /// The sum over `rows` x `columns`. Whatever lies outside the grid counts as zero. O(1).
  [[nodiscard]] Sum sum(Range rows, Range columns) const {
    const auto [top, bottom] = rows.clamped(rows_);
    const auto [left, right] = columns.clamped(columns_);
    return static_cast<Sum>(entry(bottom, right) - entry(top, right) - entry(bottom, left) +
                            entry(top, left));
  }

 private:
  using Total = detail::Wrapping<Sum>;

  static std::size_t table_size(std::int64_t rows, std::int64_t columns) {
    constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
    if (rows < 0 || columns < 0 || columns == kMost || rows >= kMost / (columns + 1)) {
      throw InputError("a summed-area table needs sides that are neither negative nor absurd");
    }
    return static_cast<std::size_t>((rows + 1) * (columns + 1));
  }

  [[nodiscard]] std::size_t index(std::int64_t row, std::int64_t column) const {
    return static_cast<std::size_t>(row * (columns_ + 1) + column);
  }

  /// The sum of the cells above `row` and left of `column`.
  [[nodiscard]] const Total& entry(std::int64_t row, std::int64_t column) const {
    return table_[index(row, column)];
  }

  std::int64_t rows_;
  std::int64_t columns_;
  std::vector<Total> table_;
};

}  // namespace accrue
