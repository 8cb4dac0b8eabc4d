#include "accrue/prefix/prefix_sum.hpp"

#include <gtest/gtest.h>

#include <array>
#include <complex>
#include <limits>
#include <list>

#include "runtime/random.hpp"
#include "support/errors.hpp"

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

template <class Integer>
void expect_exact_or_refused() {
  __extension__ using Wide = __int128;
  using Limits = std::numeric_limits<Integer>;
  runtime::Random random(sizeof(Integer));
  const std::array<Integer, 6> choices{
      0, 1, Limits::max(), Limits::min(), Limits::max() / 2, Limits::min() / 3};
  for (int round = 0; round < 200; ++round) {
    std::vector<Integer> values(6);
    for (Integer& value : values) value = choices.at(random.between(0, 5));
    const PrefixSum<Integer> sums(values);
    for (int begin = 0; begin < 6; ++begin) {
      Wide expected = 0;
      for (int end = begin + 1; end <= 6; ++end) {
        expected += values[end - 1];
        if (expected < Limits::min() || expected > Limits::max()) {
          EXPECT_REFUSED_FOR(sums.sum({begin, end}), LimitError, Cause::kSumOverflow);
        } else {
          EXPECT_EQ(sums.sum({begin, end}), static_cast<Integer>(expected));
        }
      }
    }
  }
}

TEST(PrefixSum, IsExactOrRefusesWhatDoesNotFit) {
  expect_exact_or_refused<std::int8_t>();
  expect_exact_or_refused<int>();
  expect_exact_or_refused<unsigned>();
  expect_exact_or_refused<std::int64_t>();
  expect_exact_or_refused<std::uint64_t>();
}

TEST(PrefixSum, RefusesAValueThatItsTypeWouldChange) {
  EXPECT_THROW(PrefixSum<int>(std::vector{1LL << 32}), InputError);
  EXPECT_THROW(PrefixSum<unsigned>(std::vector{-1}), InputError);
  EXPECT_THROW(PrefixSum<int>(std::vector{2.5}), InputError);
  EXPECT_EQ(PrefixSum<int>(std::vector{2.0, -5.0}).sum({0, 2}), -3);
}

TEST(PrefixSum, SumsAnyTypeFromAnyRange) {
  PrefixSum<std::complex<double>> sums(std::list{1.5, 2.0});
  sums.push_back({0, 1});
  EXPECT_EQ(sums.sum({1, 3}), std::complex<double>(2, 1));
}

}  // namespace
}  // namespace accrue
