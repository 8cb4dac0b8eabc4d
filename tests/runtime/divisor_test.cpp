#include "runtime/divisor.hpp"

#include <gtest/gtest.h>

#include "runtime/random.hpp"

namespace accrue::runtime {
namespace {

TEST(Divisor, AgreesWithDivisionAtEveryWidth) {
  Random random(3);
  for (int round = 0; round < 64'000; ++round) {
    const std::uint64_t least = std::uint64_t{1} << round % 64;
    const std::uint64_t value = least + (round % 3 == 0 ? least - 1 : random.below(least));
    const __uint128_t high = round % 5 == 0 ? value - 1 : random.below(value);
    const __uint128_t number =
        high << 64 | (round % 7 == 0 ? UINT64_MAX : random.below(UINT64_MAX));
    ASSERT_EQ(Divisor(value).remainder(number), static_cast<std::uint64_t>(number % value))
        << value;
  }
}

}  // namespace
}  // namespace accrue::runtime
