#include <gmock/gmock.h>

#include "accrue/recurrence/recurrence.hpp"
#include "accrue/recurrence/sequence.hpp"
#include "naive/recurrence.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"

namespace accrue::recurrence {
namespace {

std::optional<Guess> guess_from(std::string_view text) { return guess(parse_sequence(text).terms); }

void expect_shortest_fit(const std::vector<std::uint64_t>& terms, std::uint64_t prime) {
  SCOPED_TRACE(testing::PrintToString(terms));
  const std::size_t length = naive::linear_complexity(terms, prime);
  const std::vector<Integer> given(terms.begin(), terms.end());
  EXPECT_EQ(guess(given, {prime}).has_value(), 2 * length + 2 <= terms.size());
  for (const std::size_t spare : {0, 1, 3}) {
    const auto found = guess(given, {prime, spare});
    ASSERT_EQ(found.has_value(), spare == 0 || 2 * length + spare <= terms.size());
    if (!found) return;
    EXPECT_EQ(found->recurrence.valid_from(), length);
    EXPECT_EQ(found->spare_terms, terms.size() - std::min(terms.size(), 2 * length));
    for (std::size_t n = 0; n < terms.size(); ++n) {
      EXPECT_EQ(nth_term_modulo(found->recurrence, n, prime), terms[n]);
    }
  }
}

TEST(Guess, FindsTheShortestFitOfEveryShortSequence) {
  for (const auto& [prime, longest] : {std::pair{2U, 9U}, {3U, 6U}}) {
    for (std::size_t size = 0, sequences = 1; size <= longest; ++size, sequences *= prime) {
      for (std::size_t code = 0; code < sequences; ++code) {
        std::vector<std::uint64_t> terms;
        for (auto rest = code; terms.size() < size; rest /= prime) terms.push_back(rest % prime);
        expect_shortest_fit(terms, prime);
      }
    }
  }
}

TEST(Guess, FindsALongRecurrenceInStagesBetweenWhichItCanStop) {
  constexpr std::size_t kPeriod = 9001;
  runtime::Random random(1);
  std::vector<Integer> terms(2 * kPeriod + 50);
  for (std::size_t n = 0; n < terms.size(); ++n)
    terms[n] = n < kPeriod ? random.below(65521) : terms[n - kPeriod];
  std::vector<Integer> repeat(kPeriod);
  repeat.back() = 1;
  EXPECT_TRUE(guess(terms, {998'244'353}).value().recurrence.signature == repeat);
  const std::atomic<bool> cancel = true;
  EXPECT_THROW((void)guess(terms, {998'244'353}, Execution{.cancel = &cancel}), Cancelled);
}

TEST(Guess, RecoversCoefficientsThatTakeSeveralPrimes) {
  const Recurrence rule{{Integer(std::string(70, '7')), 0, Integer("-" + std::string(90, '3'))},
                        {1, -2, 5}};
  std::vector<Integer> terms;
  for (std::uint64_t n = 0; n < 8; ++n) {
    EXPECT_FALSE(guess(terms)) << n << " terms";
    terms.push_back(nth_term(rule, n));
  }
  EXPECT_EQ(guess(terms).value().recurrence, rule);
}

TEST(Guess, ReportsALateStart) {
  const Guess found = guess_from("4 2 8 48 288 1728 10368 62208 373248").value();
  EXPECT_EQ(found.recurrence, (Recurrence{{6}, {4, 2, 8}}));
  EXPECT_EQ(found.spare_terms, 3U);
  EXPECT_EQ(guess_from("7 0 0 0").value().recurrence, (Recurrence{{}, {7}}));
  EXPECT_EQ(guess_from("0 0").value().recurrence, Recurrence{});
}

TEST(Guess, OffersNothingUnconfirmed) {
  EXPECT_FALSE(guess_from("1 1 3 10 23 62 170 441 1173 3127"));
  EXPECT_FALSE(guess_from("0 0 0 0 0 0 0 1"));
  EXPECT_FALSE(guess_from("1 2 4 8 16 32 64 128 256 511"));
  EXPECT_FALSE(guess_from("256 128 64 32 16 8 4 2 1")) << "its coefficient is a fraction";
}

TEST(Guess, IsNotFooledByTermsThatAgreeModuloItsFirstPrime) {
  // The last term is off by the first prime above the start of the search.
  std::vector<Integer> terms(8, 1);
  for (std::uint64_t offset = 1; offset < 200; ++offset) {
    terms.back() = 0x5851f42d4c957f2dU + offset;
    EXPECT_FALSE(guess(terms)) << offset;
  }
}

TEST(Guess, RefusesACompositeModulus) {
  const std::vector<Integer> terms{1, 2, 4, 8};
  EXPECT_REFUSED(guess(terms, {10}), InputError, "prime");
  EXPECT_REFUSED(guess(terms, {1}), InputError, "prime");
}

}  // namespace
}  // namespace accrue::recurrence
