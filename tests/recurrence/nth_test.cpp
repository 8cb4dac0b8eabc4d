#include <gmock/gmock.h>

#include "accrue/recurrence/recurrence.hpp"
#include "naive/recurrence.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::recurrence {
namespace {

std::vector<Integer> random_integers(runtime::Random& random, std::size_t count, int largest) {
  std::vector<Integer> numbers(count);
  for (Integer& number : numbers) number = random.between(-largest, largest);
  return numbers;
}

std::vector<std::uint64_t> terms_one_by_one(const Recurrence& rule, std::size_t count,
                                            std::uint64_t modulus) {
  const auto reduced = [&](const std::vector<Integer>& numbers) {
    std::vector<std::uint64_t> remainders;
    for (const Integer& number : numbers) {
      const __int128_t value = std::stoll(number.to_string());
      remainders.push_back(static_cast<std::uint64_t>((value % modulus + modulus) % modulus));
    }
    return remainders;
  };
  return naive::extend_modulo(reduced(rule.signature), reduced(rule.initial), count, modulus);
}

TEST(Integer, KeepsOneSpelling) {
  EXPECT_EQ(Integer("+007"), 7);
  EXPECT_EQ(Integer("-0"), 0);
  EXPECT_EQ(Integer("-012").to_string(), "-12");
  EXPECT_EQ(Integer("-100000000000000000000000000000000000000001").modulo(1000), 999U);
  for (const char* bad : {"", "-", "1e5", "1.0", " 1", "--1"}) {
    EXPECT_REFUSED(Integer(bad), InputError, "not a whole number");
  }
}

TEST(NthTerm, AgreesWithSteppingForAnyModulus) {
  runtime::Random random(1);
  for (int round = 0; round < 150; ++round) {
    const std::size_t order = random.below(7);
    const int largest = round % 2 == 0 ? 1 : 1'000'000'000;
    const Recurrence rule{random_integers(random, order, largest),
                          random_integers(random, order + random.below(4), largest)};
    for (const std::uint64_t modulus :
         std::vector<std::uint64_t>{1, 2, 10, 1'000'000'007, 1ULL << 62, kMaxModulus}) {
      const auto expected = terms_one_by_one(rule, 200, modulus);
      for (const std::uint64_t n : {random.below(12), random.below(200)}) {
        ASSERT_EQ(nth_term_modulo(rule, n, modulus), expected[n]) << round << " mod " << modulus;
        ASSERT_EQ(nth_term(rule, n).modulo(modulus), expected[n]) << round << " mod " << modulus;
      }
    }
  }
}

using Transforms = test::EveryExecution;

TEST_P(Transforms, AgreeWithSteppingForAnyModulus) {
  runtime::Random random(2);
  for (const std::size_t order : {15, 16, 31, 32, 33, 100, 255, 256}) {
    const Recurrence rule{random_integers(random, order, 1'000'000'000),
                          random_integers(random, order + random.below(2), 1'000'000'000)};
    for (const std::uint64_t modulus : std::vector<std::uint64_t>{
             2, 257, 1025, 7681, 998'244'353, 1'000'000'007, 1ULL << 45, kMaxModulus}) {
      const auto expected = terms_one_by_one(rule, 900, modulus);
      for (const std::uint64_t n : {order + 1, order + random.below(600)}) {
        ASSERT_EQ(nth_term_modulo(rule, n, modulus, GetParam()), expected[n])
            << order << " mod " << modulus;
      }
    }
  }
}

TEST_P(Transforms, AgreeWithSteppingAtAnOrderThatUsesThreads) {
  runtime::Random random(3);
  const Recurrence rule{random_integers(random, 4100, 1000), random_integers(random, 4100, 1000)};
  for (const std::uint64_t modulus : {1'000'000, 998'244'353}) {
    EXPECT_EQ(nth_term_modulo(rule, 4399, modulus, GetParam()),
              terms_one_by_one(rule, 4400, modulus).back());
  }
}

ACCRUE_ON_EVERY_EXECUTION(Transforms);

TEST(NthTerm, IsExactAtAHugeIndexIfTheTermIsSmall) {
  constexpr std::uint64_t kHuge = 1'000'000'000'000'000'000;
  EXPECT_EQ(nth_term({{3, -3, 1}, {0, 1, 4}}, kHuge), Integer("1" + std::string(36, '0')));
  EXPECT_EQ(nth_term({{2, -1}, {0, 1}}, UINT64_MAX), UINT64_MAX);
  EXPECT_EQ(nth_term({{2}, {0}}, kHuge), 0);
  EXPECT_EQ(nth_term({{3, -2}, {5, 5}}, kHuge), 5) << "the root 2 cancels";
  EXPECT_EQ(nth_term({{0, 3, 0, -2}, {1, 1, 1, 2}}, kHuge), 1) << "only odd terms grow";
}

TEST(NthTerm, RefusesWhatItCannotDo) {
  const Recurrence fibonacci{{1, 1}, {0, 1}};
  EXPECT_REFUSED_FOR(nth_term(fibonacci, 1'000'000'000'000), LimitError, Cause::kExactNumber);
  EXPECT_REFUSED_FOR(nth_term(fibonacci, 10'000'000, {.max_memory = 1 << 20}), LimitError,
                     Cause::kExactNumber);
  EXPECT_REFUSED(nth_term({{1, 1}, {1}}, 5), InputError, "initial terms");
  EXPECT_REFUSED(nth_term_modulo(fibonacci, 5, 0), InputError, "modulus");
  EXPECT_REFUSED(nth_term_modulo(fibonacci, 5, kMaxModulus + 1), InputError, "modulus");
}

}  // namespace
}  // namespace accrue::recurrence
