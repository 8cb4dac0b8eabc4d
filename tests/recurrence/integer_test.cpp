#include "accrue/recurrence/integer.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "runtime/random.hpp"

namespace accrue::recurrence {
namespace {

Integer from(const std::vector<std::uint8_t>& bytes) {
  return Integer::from_bytes(std::as_bytes(std::span(bytes)));
}

TEST(Integer, EntersAndLeavesAsTwosComplement) {
  EXPECT_EQ(from({}), 0);
  EXPECT_EQ(from({0x80}), -128);
  EXPECT_EQ(from({0x80, 0, 0}), 128);
  EXPECT_EQ(from({0xff, 0xff}), -1);
  EXPECT_EQ(from({0, 0, 0, 0, 0, 0, 0, 0, 0xff}), Integer("-18446744073709551616"));
  EXPECT_EQ(Integer(UINT64_MAX).to_string(), "18446744073709551615");
  EXPECT_EQ(Integer(INT64_MIN).to_string(), "-9223372036854775808");
  EXPECT_THAT(Integer(128).bytes(), testing::ElementsAre(std::byte{0x80}, std::byte{0}));
  EXPECT_THAT(Integer("-0").bytes(), testing::IsEmpty());
}

TEST(Integer, HasTheRemainderOfItsDigits) {
  runtime::Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::uint64_t modulus = (random.bits() >> random.below(64)) | 1;
    std::string digits(1, static_cast<char>('1' + random.below(9)));
    __uint128_t remainder = (digits[0] - '0') % modulus;
    for (auto left = random.below(60); left > 0; --left) {
      digits += static_cast<char>('0' + random.below(10));
      remainder = (remainder * 10 + (digits.back() - '0')) % modulus;
    }
    const Integer negative("-" + digits);
    ASSERT_EQ(Integer(digits).modulo(modulus), static_cast<std::uint64_t>(remainder)) << digits;
    ASSERT_EQ(negative.modulo(modulus), static_cast<std::uint64_t>((modulus - remainder) % modulus))
        << digits;
    ASSERT_EQ(Integer::from_bytes(negative.bytes()).to_string(), "-" + digits);
  }
}

}  // namespace
}  // namespace accrue::recurrence
