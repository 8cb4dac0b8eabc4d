#include "accrue/prefix/summed_area.hpp"

#include <gtest/gtest.h>

namespace accrue {
namespace {

// Every cell has a bit of its own, so a sum tells exactly which cells went into it.
std::int64_t cell_bit(std::int64_t row, std::int64_t column) { return 1 << (row * 5 + column); }

std::vector<Range> ranges_around_the_grid() {
  std::vector<Range> ranges;
  for (int begin = -1; begin < 7; ++begin) {
    for (int end = -1; end < 7; ++end) ranges.push_back({begin, end});
  }
  return ranges;
}

std::int64_t add_cells(const SummedArea<int>& grid, Range rows, Range columns) {
  std::int64_t sum = 0;
  for (auto row = rows.begin; row < rows.end; ++row) {
    for (auto column = columns.begin; column < columns.end; ++column) {
      const bool inside = row >= 0 && row < grid.rows() && column >= 0 && column < grid.columns();
      if (inside) sum += cell_bit(row, column);
    }
  }
  return sum;
}

TEST(SummedArea, AgreesWithAddingOnEveryRectangleOfEverySmallSize) {
  const auto ranges = ranges_around_the_grid();
  for (int size = 0; size < 6 * 6; ++size) {
    const SummedArea<int> table(size / 6, size % 6, cell_bit);
    for (const Range rows : ranges) {
      for (const Range columns : ranges) {
        ASSERT_EQ(table.sum(rows, columns), add_cells(table, rows, columns));
      }
    }
  }
}

TEST(SummedArea, IsExactWhenOnlyTheEntriesOverflow) {
  const SummedArea<std::int8_t> table(100, 100, [](auto, auto) { return 1; });
  EXPECT_EQ(table.sum(Range::around(80, 5), Range::around(90, 5)), 121);
}

TEST(SummedArea, RefusesImpossibleSides) {
  EXPECT_THROW(SummedArea<int>(-1, 3, cell_bit), InputError);
  for (const std::int64_t rows : std::vector{INT64_MAX / 2, INT64_MAX}) {
    EXPECT_THROW(SummedArea<int>(rows, 3, cell_bit), InputError);
  }
}

}  // namespace
}  // namespace accrue
