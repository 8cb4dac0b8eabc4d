// Another library in the process may have changed how the processor treats floats.

#include <gtest/gtest.h>

#include <bit>
#include <cfenv>
#include <cmath>

#include "accrue/prefix/prefix_sum.hpp"
#include "accrue/sums/boxes.hpp"
#include "accrue/sums/table.hpp"
#include "accrue/sums/windows.hpp"
#include "runtime/random.hpp"
#include "support/every_execution.hpp"
#include "support/float_modes.hpp"

namespace accrue::sums {
namespace {

using FloatModes = test::EveryExecution;

template <class Float>
std::vector<std::uint64_t> bits_of_sums(const std::vector<Float>& values,
                                        const Execution& execution) {
  std::vector<std::uint64_t> bits;
  const auto keep = [&](const Array& sums) {
    for (const double sum : sums.cells<double>()) bits.push_back(std::bit_cast<std::uint64_t>(sum));
  };
  const std::int64_t size = std::ssize(values);
  const View cells = view_of(values.data(), {size});
  const std::vector<std::int64_t> begins(size, 0);
  const std::vector<std::int64_t> ends(size, 3);
  keep(window_sums(cells, {5}, Edge::kZero, {}, execution));
  keep(add_boxes({4}, {begins, ends}, cells, {}, execution));
  const Table table(cells, execution);
  keep(table.sums({begins, ends}, {}, execution));
  const PrefixSum<Float> totals(values);
  for (std::int64_t end = 1; end < 100; ++end) {
    bits.push_back(std::bit_cast<std::uint64_t>(table.sum<double>({{0, end}})));
    bits.push_back(std::bit_cast<typename detail::FloatBits<Float>::Word>(totals.sum({0, end})));
  }
  return bits;
}

template <class Float>
void expect_the_same_in_every_mode(int exponent, const Execution& execution) {
  runtime::Random random(1);
  std::vector<Float> values(100'000);
  for (Float& value : values) {
    value = std::ldexp(static_cast<Float>(random.between(-9999, 9999)),
                       exponent + random.between(0, 70));
  }
  values[0] = values[1] = values[2] = std::ldexp(Float{1}, exponent);
  const auto expected = bits_of_sums(values, execution);
  test::in_each_odd_float_mode([&] { EXPECT_TRUE(bits_of_sums(values, execution) == expected); });
}

TEST_P(FloatModes, ChangeNoSumAndAreLeftAsTheyWere) {
  for (const int exponent : {-1074, 0}) expect_the_same_in_every_mode<double>(exponent, GetParam());
  expect_the_same_in_every_mode<float>(-149, GetParam());
}
ACCRUE_ON_EVERY_EXECUTION(FloatModes);

}  // namespace
}  // namespace accrue::sums
