#include <gtest/gtest.h>

#include <vector>

#include "accrue/prefix/difference_array.hpp"
#include "accrue/prefix/difference_grid.hpp"
#include "accrue/prefix/prefix_sum.hpp"
#include "accrue/prefix/summed_area.hpp"
#include "naive/exact_sum.hpp"

namespace accrue {
namespace {

template <class Float>
struct ExactTotals : testing::Test {
  std::vector<Float> hard_values(std::int64_t size) {
    naive::HardValues<Float> source(random);
    std::vector<Float> values(size);
    for (Float& value : values) value = source.next();
    return values;
  }

  Range any_range(std::int64_t size) {
    return {random.between<std::int64_t>(-1, size), random.between<std::int64_t>(0, size + 1)};
  }

  /// Whether `found` is the rounded sum of the `values` whose index is `chosen`.
  static testing::AssertionResult is_sum(Float found, const std::vector<Float>& values,
                                         const auto& chosen) {
    naive::ExactSum sum;
    for (std::int64_t at = 0; at < std::ssize(values); ++at) {
      if (chosen(at)) sum.add(values[at]);
    }
    if (naive::same_bits(found, *sum.as<Float>())) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << found << " for " << *sum.as<Float>() << " in " << testing::PrintToString(values);
  }

  runtime::Random random{1};
};

bool holds(Range range, std::int64_t at) { return at >= range.begin && at < range.end; }

using Floats = testing::Types<float, double>;
TYPED_TEST_SUITE(ExactTotals, Floats, );

TYPED_TEST(ExactTotals, OverEveryRange) {
  for (int round = 0; round < 400; ++round) {
    const auto values = this->hard_values(12);
    const PrefixSum<TypeParam> sums(values);
    for (Range range; range.begin <= 12; ++range.begin) {
      for (range.end = range.begin; range.end <= 12; ++range.end) {
        ASSERT_TRUE(
            this->is_sum(sums.sum(range), values, [&](auto at) { return holds(range, at); }));
      }
    }
  }
}

TYPED_TEST(ExactTotals, OverRectangles) {
  for (int round = 0; round < 300; ++round) {
    const auto values = this->hard_values(4 * 5);
    const SummedArea<TypeParam> area(
        4, 5, [&](auto row, auto column) { return values[5 * row + column]; });
    for (int query = 0; query < 30; ++query) {
      const Range rows = this->any_range(4);
      const Range columns = this->any_range(5);
      ASSERT_TRUE(this->is_sum(area.sum(rows, columns), values, [&](auto at) {
        return holds(rows, at / 5) && holds(columns, at % 5);
      }));
    }
  }
}

TYPED_TEST(ExactTotals, OfDifferences) {
  for (int round = 0; round < 300; ++round) {
    const auto values = this->hard_values(20);
    std::vector<Range> rows;
    std::vector<Range> columns;
    DifferenceArray<TypeParam> line(4);
    DifferenceGrid<TypeParam> grid(3, 4);
    for (const TypeParam value : values) {
      line.add(columns.emplace_back(this->any_range(4)), value);
      grid.add(rows.emplace_back(this->any_range(3)), columns.back(), value);
    }
    for (int cell = 0; cell < 3 * 4; ++cell) {
      const auto in_column = [&](auto at) { return holds(columns[at], cell % 4); };
      ASSERT_TRUE(this->is_sum(line.values().at(cell % 4), values, in_column));
      ASSERT_TRUE(this->is_sum(grid.values().at(cell), values, [&](auto at) {
        return in_column(at) && holds(rows[at], cell / 4);
      }));
    }
  }
}

TEST(PrefixSum, KeepsSmallFloatsAfterALargeOne) {
  EXPECT_EQ(PrefixSum<double>(std::vector{1e17, 1.0, 1.0, 1.0, 1.0}).sum({1, 3}), 2);
  EXPECT_EQ(PrefixSum<double>(std::vector{1.0, std::nan(""), 1.0, 1.0}).sum({2, 4}), 2);
  EXPECT_EQ(PrefixSum<float>(std::vector{0x1p24F, 1.0F, 0x1p-100F}).sum({0, 3}), 0x1p24F + 2);
}

}  // namespace
}  // namespace accrue
