#include "accrue/count/index.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <string>

#include "naive/range_counts.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::count {
namespace {

/// Symbols 0, `spacing`, 2 * `spacing` ..., each of which occurs if the length allows.
std::vector<Symbol> random_symbols(std::size_t length, Symbol distinct, Symbol spacing = 1) {
  runtime::Random random(length + distinct);
  std::vector<Symbol> sequence(length);
  for (std::size_t i = 0; i < length; ++i) {
    sequence[i] = (i < distinct ? i : random.below(distinct)) * spacing;
    std::swap(sequence[i], sequence[random.below(i + 1)]);
  }
  return sequence;
}

std::vector<std::uint64_t> answers_to(const std::vector<Query>& queries, const Index& index,
                                      const Execution& execution) {
  std::vector<std::uint64_t> answers(queries.size());
  index.count(queries, answers, execution);
  return answers;
}

/// Ranks every position's own symbol, so that every border of every level is crossed.
void expect_every_rank(const std::vector<Symbol>& sequence, const std::vector<std::uint64_t>& ranks,
                       const Execution& execution) {
  const Index index(sequence, execution);
  std::vector<Query> queries(sequence.size());
  for (std::size_t i = 0; i < sequence.size(); ++i) queries[i] = {sequence[i], 0, i};
  EXPECT_TRUE(answers_to(queries, index, execution) == ranks) << index.alphabet_size();
  EXPECT_EQ(index.rank(sequence.back(), sequence.size()), ranks.back() + 1);
}

void expect_range_agrees(const Index& index, const std::vector<Symbol>& sequence,
                         const Query& query) {
  const auto [symbol, begin, end] = query;
  ASSERT_EQ(index.count(symbol, begin, end), naive::count(sequence, symbol, begin, end));
  std::vector<SymbolCount> expected;
  for (const auto& [found, times] : naive::counts(sequence, begin, end)) {
    expected.push_back({found, times});
  }
  ASSERT_TRUE(index.counts(begin, end) == expected) << begin << ' ' << end;
  if (begin < end) {
    ASSERT_EQ(index.at(begin), sequence[begin]);
  }
}

using RangeCounts = test::EveryExecution;

TEST_P(RangeCounts, EveryRangeOfEverySmallSequence) {
  for (std::size_t length = 0; length <= 12; ++length) {
    const auto sequence = random_symbols(length, 1 + length / 2);
    const Index index(sequence, GetParam());
    ASSERT_EQ(index.size(), length);
    for (std::size_t end = 0; end <= length; ++end) {
      for (std::size_t begin = 0; begin <= end; ++begin) {
        for (const Symbol symbol : {0, 1, 5, 300}) {
          expect_range_agrees(index, sequence, {symbol, begin, end});
        }
      }
    }
  }
}

TEST_P(RangeCounts, AgreeWithScanningForEveryLayout) {
  runtime::Random random(1);
  for (const Symbol distinct : {1, 2, 4, 5, 8, 9, 16, 17, 26, 33, 65, 129, 256, 257, 1500}) {
    for (const std::size_t length : {63, 64, 65, 127, 128, 191, 192, 193, 384, 1536}) {
      const auto sequence = random_symbols(length, distinct, length % 2 == 0 ? 1 : 0x9e3779b1);
      const Index index(sequence, GetParam());
      ASSERT_EQ(index.alphabet_size(), std::min<std::size_t>(distinct, length));
      std::vector<Query> queries{{sequence.back(), 0, length}, {UINT32_MAX, length, length}};
      while (queries.size() < 8) {
        const std::uint64_t end = random.below(length + 1);
        const Symbol symbol = sequence[random.below(length)] + (queries.size() == 2 ? 1 : 0);
        queries.push_back({symbol, random.below(end + 1), end});
      }
      const auto answers = answers_to(queries, index, GetParam());
      for (std::size_t i = 0; i < queries.size(); ++i) {
        expect_range_agrees(index, sequence, queries[i]);
        ASSERT_EQ(answers[i], index.count(queries[i].symbol, queries[i].begin, queries[i].end));
      }
    }
  }
}

ACCRUE_ON_EVERY_EXECUTION(RangeCounts);

TEST(Index, EveryRankAcrossSuperblocksOfEveryLayout) {
  // A superblock holds 49,152 two-bit digits, or 65,536 wider ones.
  const std::vector<std::pair<std::size_t, Symbol>> cases{
      {49151, 4}, {49152, 3},  {98305, 4},   {65536, 8},   {65601, 7},    {65535, 16},
      {65536, 9}, {66000, 26}, {66000, 256}, {66000, 300}, {70000, 65537}};
  for (const auto& [length, distinct] : cases) {
    const auto sequence = random_symbols(length, distinct, distinct > 256 ? 40503 : 1);
    const auto ranks = naive::earlier_copies(sequence);
    for (const std::string& target : simd_targets())
      expect_every_rank(sequence, ranks, {1, target});
  }
}

TEST(Index, LongRunsDoNotOverflowTheShortCounts) {
  for (const Symbol distinct : {2, 8, 16, 256}) {
    std::vector<Symbol> sequence(140'000, distinct - 1);
    std::iota(sequence.end() - distinct, sequence.end(), 0);
    expect_every_rank(sequence, naive::earlier_copies(sequence), {});
  }
}

TEST(Index, ThreadsShareTheBuildingAndTheBatches) {
  const auto sequence = random_symbols(1'200'000, 26, 1000);
  const auto ranks = naive::earlier_copies(sequence);
  for (const unsigned threads : {1U, 2U, 5U}) expect_every_rank(sequence, ranks, {threads});
}

TEST(Index, TakesBytesAndCodePoints) {
  const Index bytes(std::string_view("a\xff\0a\xff", 5));
  EXPECT_EQ(bytes.count('a', 0, 5), 2);
  EXPECT_EQ(bytes.count('\xff', 0, 5), 2);
  EXPECT_EQ(bytes.rank(0xff, 2), 1);
  EXPECT_EQ(bytes.rank('\0', 5), 1);
  EXPECT_EQ(bytes.at(1), 0xff);
  EXPECT_EQ(Index(U"누적합은 합을 🙂").count(U'합', 0, 9), 2);
}

TEST(Index, StaysWithinItsDocumentedSize) {
  for (const auto& [distinct, most_bits] : {std::pair{4, 2.7}, {26, 6.8}, {256, 16.1}}) {
    std::string text(2'000'000, '\0');
    for (int i = 0; i < distinct; ++i) text[i] = static_cast<char>(i);
    EXPECT_LE(8.0 * Index(text).memory_size() / text.size(), most_bits);
  }
}

TEST(Index, RefusesWhatItCannotAnswer) {
  const Index index("abc");
  EXPECT_REFUSED(index.count('z', 0, 4), InputError, "runs past the length, 3");
  EXPECT_REFUSED(index.count('a', 2, 1), InputError, "reversed");
  EXPECT_REFUSED(index.counts(0, 4), InputError, "runs past");
  EXPECT_REFUSED(index.at(3), InputError, "no position 3");
  EXPECT_REFUSED(answers_to({{'a', 0, 1}, {'a', 0, UINT64_MAX}}, index, {}), InputError, "past");
  EXPECT_REFUSED(index.count(std::vector<Query>(2), {}), InputError, "as many answers");
}

TEST(Index, ObeysTheMemoryLimitAndCancelling) {
  const std::string text(1'000'000, 'a');
  const std::atomic<bool> cancel = true;
  EXPECT_REFUSED(Index(text, {.max_memory = 100'000}), LimitError, "memory");
  EXPECT_THROW(Index(text, {.cancel = &cancel}), Cancelled);
}

}  // namespace
}  // namespace accrue::count
