#include "accrue/count/text.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "naive/range_counts.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

std::vector<std::string> spellings_in(std::string_view contents, Symbols symbols) {
  const auto text = Text::parse(contents, symbols);
  std::vector<std::string> found(text.index().size());
  for (std::size_t i = 0; i < found.size(); ++i) found[i] = text.spelling(text.index().at(i));
  return found;
}

std::string ask(const Text& text, std::string_view queries, const QueryOptions& options = {}) {
  test::Scratch scratch;
  std::ostringstream out;
  answer_queries(text, scratch.write("q", queries), out, options);
  return out.str();
}

TEST(Text, SplitsIntoCharsBytesOrWords) {
  using testing::ElementsAre;
  EXPECT_THAT(spellings_in("\xef\xbb\xbf합\r\n\r🙂\r\r\n", Symbols::kChars),
              ElementsAre("합", "\n", "\r", "🙂", "\r", "\n"));
  EXPECT_THAT(spellings_in("\r\na\r\n\r\n", Symbols::kChars), ElementsAre("\n", "a", "\n", "\n"));
  EXPECT_THAT(spellings_in("\xef\xbb\xbf\r\n", Symbols::kBytes),
              ElementsAre("\xef", "\xbb", "\xbf", "\r", "\n"));
  EXPECT_THAT(spellings_in("\xef\xbb\xbf 12\t-7\r\n합을\u300012\u00a0x", Symbols::kWords),
              ElementsAre("12", "-7", "합을", "12", "x"));
  for (const Symbols symbols : {Symbols::kChars, Symbols::kBytes, Symbols::kWords}) {
    EXPECT_EQ(ask(Text::parse("", symbols), "a 0 0"), "0\n");
  }
}

TEST(Text, PointsToBytesWhenItIsNotUtf8) {
  for (const char* contents : {"a\ncaf\xe9", "a\n\xc0\x80", "a\n\xed\xa0\x80", "a\n\xed\x95"}) {
    EXPECT_REFUSED(Text::parse(contents), InputError, ":2: this text is not UTF-8");
    EXPECT_REFUSED_FOR(Text::parse(contents, Symbols::kWords), InputError, Cause::kNotUtf8);
  }
  EXPECT_REFUSED(Text::parse("\xff\xfeh"), InputError, "UTF-16");
}

TEST(TextQueries, NameSymbolsBySpellingOrNumber) {
  EXPECT_EQ(ask(Text::parse("# 합 U합"), "합 0 6\nU+0020 0 6\nu+d569 3 6\n# 0 1\nU 0 6\nz 0 6"),
            "2\n2\n1\n1\n1\n0\n");
  EXPECT_EQ(ask(Text::parse("0 \xff", Symbols::kBytes), "0x20 0 3\n0xFF 0 3\n0 0 3\n\xff 0 2"),
            "1\n1\n1\n0\n");
  EXPECT_EQ(ask(Text::parse("7 07 U+0020 7", Symbols::kWords), "7 0 4\nU+0020 0 4\n8 0 4"),
            "2\n1\n0\n");
}

TEST(TextQueries, ReadHoweverTheyWereSaved) {
  const auto text = Text::parse("banana");
  EXPECT_EQ(ask(text, "\xef\xbb\xbf a\t0  5 \r\n\r\nn 2 3"), "2\n1\n");
  EXPECT_EQ(ask(text, "a 0 5\na 1 1\n", {.inclusive = true}), "3\n1\n");
}

TEST(TextQueries, TakeANoBreakSpaceAsASymbolOrASeparator) {
  EXPECT_EQ(ask(Text::parse("a\u00a0a "), "\u00a0 0 4\na\u00a00\u00a04\n\u00a0\na\u00a0 0 1"),
            "1\n2\n1\n");
  EXPECT_EQ(ask(Text::parse("to be", Symbols::kWords), "be\u00a0 0\u00a02"), "1\n");
}

TEST(Text, IsFastaOnlyOnRequest) {
  EXPECT_EQ(Text::parse("> a quote\nand its answer\n").index().size(), 25);
  EXPECT_REFUSED_FOR(Text::parse(">chr1\r\nACgt\r\n"), InputError, Cause::kFastaAsText);
  EXPECT_EQ(Text::parse(">chr1\r\nACgt\r\n", Symbols::kChars).index().size(), 11);
}

TEST(TextQueries, NameTheLineThatIsWrong) {
  const auto text = Text::parse("banana");
  EXPECT_REFUSED(ask(text, "a 0 6\n\na 0 7"), InputError, "q:3: END 7 is past the end");
  EXPECT_REFUSED(ask(text, "a 0 6", {.inclusive = true}), InputError, "END 6 is past the end");
  EXPECT_REFUSED(ask(text, "a 3 2"), InputError, "START 3 is after END 2");
  EXPECT_REFUSED(ask(text, "a -1 2"), InputError, "START is a whole number");
  EXPECT_REFUSED(ask(text, "a 0 1e1"), InputError, "END is a whole number");
  EXPECT_REFUSED(ask(text, "a 0 1 2"), InputError, "expected SYMBOL START END");
  EXPECT_REFUSED(ask(text, "  0 1"), InputError, "U+0020");
  EXPECT_REFUSED_FOR(ask(text, "an 0 1"), InputError, Cause::kWordAsSymbol);
  EXPECT_REFUSED(ask(text, "U+110000 0 1"), InputError, "neither one code point");
  EXPECT_REFUSED(ask(Text::parse("a", Symbols::kBytes), "합 0 1"), InputError, "neither one byte");
}

TEST(TextQueries, ManyBatchesOfWordsAgreeWithScanning) {
  runtime::Random random(4);
  std::vector<std::uint32_t> numbers(20'000);
  std::string contents;
  for (std::uint32_t& number : numbers) {
    number = random.below(1 + random.below(9000));
    contents += std::to_string(number) + (random.below(9) == 0 ? '\n' : ' ');
  }
  std::string queries;
  std::string expected;
  for (int i = 0; i < 10'000; ++i) {
    const std::uint64_t begin = random.below(numbers.size() - 500);
    const std::uint64_t end = begin + random.below(500);
    const std::uint32_t number = numbers[begin + random.below(500)];
    queries += std::to_string(number) + ' ' + std::to_string(begin) + ' ' + std::to_string(end);
    queries += '\n';
    expected += std::to_string(naive::count(numbers, number, begin, end)) + '\n';
  }
  EXPECT_TRUE(ask(Text::parse(contents, Symbols::kWords), queries) == expected);
}

TEST(CountText, AnswersEachQueryBeforeTheNextIsSent) {
  test::Scratch scratch;
  scratch.write("t", "banana");
  const auto outcome = scratch.run(R"(coproc accrue count text t
    for query in 'a 0 6' 'n 0 6'; do
      echo "$query" >&"${COPROC[1]}" && read -rt 30 answer <&"${COPROC[0]}" && echo "$answer"
    done)");
  EXPECT_EQ(outcome.out, "3\n2\n");
}

TEST(CountText, KeepsTheAnswersBeforeABadLine) {
  test::Scratch scratch;
  scratch.write("t", "banana");
  const auto outcome = scratch.run(R"(printf 'a 0 6\na 0 9\nb 0 1\n' | accrue count text t)");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "3\n");
  EXPECT_THAT(outcome.err, testing::StartsWith("accrue: <stdin>:2: "));
  EXPECT_THAT(scratch.run("accrue count text - <t").err,
              testing::HasSubstr("only one of the inputs"));
}

}  // namespace
}  // namespace accrue::count
