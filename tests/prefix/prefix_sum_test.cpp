#include "accrue/prefix/prefix_sum.hpp"

#include <gtest/gtest.h>

#include <complex>
#include <limits>
#include <list>

#include "runtime/random.hpp"

namespace accrue {
namespace {

TEST(PrefixSum, AgreesWithAddingOnEveryRangeOfEverySmallSize) {
  runtime::Random random(1);
  for (std::vector<int> values; values.size() < 12; values.push_back(random.between(-99, 99))) {
    const PrefixSum<int> sums(values);
    ASSERT_EQ(sums.size(), std::ssize(values));
    for (int begin = -2; begin < 14; ++begin) {
      for (int end = -2; end < 14; ++end) {
        int expected = 0;
        for (int i = 0; i < std::ssize(values); ++i) {
          if (begin <= i && i < end) expected += values[i];
        }
        EXPECT_EQ(sums.sum({begin, end}), expected) << begin << ".." << end;
      }
    }
  }
}

TEST(PrefixSum, IsExactWhenOnlyTheTotalsOverflow) {
  constexpr int kMost = std::numeric_limits<int>::max();
  const PrefixSum<int> sums(std::vector{kMost, kMost, kMost, -7});
  EXPECT_EQ(sums.sum({2, 4}), kMost - 7);
  EXPECT_EQ(PrefixSum<std::uint8_t>(std::vector(1000, 1)).sum({700, 955}), 255);
}

TEST(PrefixSum, WrapsWhenTheResultOverflows) {
  EXPECT_EQ(PrefixSum<std::int8_t>(std::vector{100, 100}).sum({0, 2}), -56);
}

TEST(PrefixSum, SumsAnyTypeFromAnyRange) {
  PrefixSum<std::complex<double>> sums(std::list{1.5, 2.0});
  sums.push_back({0, 1});
  EXPECT_EQ(sums.sum({1, 3}), std::complex<double>(2, 1));
}

}  // namespace
}  // namespace accrue
