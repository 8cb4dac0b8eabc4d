#include "practice/engines/solve.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <sstream>

#include "naive/life.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

std::string solved(std::string_view problem, std::string_view text,
                   const Execution& execution = {}) {
  io::TextReader input(io::Input::from_memory(text));
  std::ostringstream out;
  solve_text(find_problem(problem), input, out, execution);
  return out.str();
}

using Solving = test::EveryExecution;
ACCRUE_ON_EVERY_EXECUTION(Solving);

TEST_P(Solving, LifeAgreesWithCountingEachNeighbour) {
  runtime::Random random(1);
  for (int round = 0; round < 100; ++round) {
    naive::LifeRule rule{.range = random.between(1, round % 4 == 0 ? 9 : 2),
                         .grid = 'P',
                         .width = random.between(1, round % 5 == 0 ? 70 : 9),
                         .height = random.between(1, 9)};
    const int a = random.between(0, 3 * rule.range);
    const int b = round % 10 == 0 ? 9999 : random.between(0, 8 * rule.range);
    for (int count = a; count <= b; ++count) rule.survival.insert(count);
    for (int count = a + 1; count <= b; ++count) rule.birth.insert(count);
    const auto board_of = [&](const naive::Cells& cells) {
      life::Board board(rule.height, std::string(rule.width, '.'));
      for (const auto& [at, state] : cells)
        board[at.second + rule.height / 2][at.first + rule.width / 2] = '*';
      return board;
    };
    naive::Cells cells;
    for (int i = 0; i < rule.width * rule.height / 2 + 1; ++i) {
      cells[{random.between(0, rule.width - 1) - rule.width / 2,
             random.between(0, rule.height - 1) - rule.height / 2}] = 1;
    }
    ASSERT_EQ(life::solve({board_of(cells), 2, rule.range, a, b}, GetParam()),
              board_of(naive::step(rule, cells, 2)));
  }
}

TEST_P(Solving, LifeCountsTheFullestWindowsOnEitherSideOfTheTablesLimit) {
  for (const std::int64_t side : {life::kLongestTableSide, life::kLongestTableSide + 1}) {
    life::Board board(side, std::string(side, '*'));
    board[1][side - 1] = '.';
    const life::Board full(side, std::string(side, '*')), empty(side, std::string(side, '.'));
    const std::int64_t live = side * side - 1;
    const auto after = [&](std::int64_t a, std::int64_t b) {
      return life::solve({board, 1, 400, a, b}, GetParam());
    };
    EXPECT_EQ(after(live - 1, live), full);
    EXPECT_EQ(after(live - 1, live - 1), board);
    EXPECT_EQ(after(live, INT64_MAX), empty);
    EXPECT_EQ(after(0, live - 2), empty);
  }
}

TEST_P(Solving, LettersAgreesWithScanning) {
  runtime::Random random(2);
  letters::Case given;
  for (int i = 0; i < 1500; ++i) given.text += random.between('a', 'y');
  std::string expected;
  for (int i = 0; i < 9000; ++i) {
    const auto left = random.between(0U, 1499U);
    const auto query = given.queries.emplace_back(
        letters::Query{random.between('a', 'z'), left, random.between(left, 1499U)});
    const auto count = std::count(&given.text[left], &given.text[query.right] + 1, query.letter);
    expected += std::to_string(count) + '\n';
  }
  EXPECT_EQ(solved("letters", write_case(given), GetParam()), expected);
}

/// An input of `sums` with long and short numbers of both signs, typed with every kind of gap.
struct TypedSums {
  explicit TypedSums(runtime::Random& random) {
    const int count = random.between(1, 3000), queries = random.between(1, 1500);
    const int oddness = random.between(0, 2) * 5, most_digits = random.between(1, 9);
    const auto gap = [&](const char* usual, const char* odd) {
      return random.between(0, 99) < oddness ? odd : usual;
    };
    text = fmt::format("{} {}\n", count, queries);
    std::vector<std::int64_t> values(count);
    for (std::int64_t& value : values) {
      const auto most = std::llround(std::pow(10, random.between(0, most_digits)));
      value = random.between<std::int64_t>(-most, most);
      text += fmt::format("{:0{}}{}", value, random.between(0, 99) < oddness ? 17 : 1,
                          gap(" ", " \t "));
    }
    for (int query = 0; query < queries; ++query) {
      const int first = random.between(1, count), last = random.between(first, count);
      text += fmt::format("{}{} {}", gap("\n", " \r\n\n "), first, last);
      answer +=
          fmt::format("{}\n", std::accumulate(&values[first - 1], &values[last - 1] + 1, 0LL));
    }
  }

  std::string text;
  std::string answer;
};

TEST_P(Solving, ReadsManyNumbersAsItDoesOne) {
  runtime::Random random(3);
  for (int round = 0; round < 40; ++round) {
    const TypedSums typed(random);
    ASSERT_EQ(solved("sums", typed.text, GetParam()), typed.answer) << round;
  }
}

TEST_P(Solving, FindsABadWordAmongManyAndNamesItsLine) {
  runtime::Random random(4);
  for (const std::string bad : {"x", "1x", "x1", "1-1", "-", "--1", "1.", "+1", "\xff",
                                "1000000001", "4294967297", "-4294967295", "10000000000000001"}) {
    for (int round = 0; round < 10; ++round) {
      std::string text = TypedSums(random).text;
      const std::size_t digit =
          text.find_first_of("0123456789", random.between(text.find('\n'), text.size() - 1));
      const std::size_t begin = text.find_last_of(" \t\n", digit) + 1;
      text.replace(begin, text.find_first_of(" \t\r\n", digit) - begin, bad);
      const auto line = std::count(text.data(), &text[begin], '\n') + 1;
      EXPECT_REFUSED(solved("sums", text, GetParam()), InputError, fmt::format("input:{}: ", line));
    }
  }
}

TEST(Solve, TakesInputsPastWhatIsTakenOnTrust) {
  constexpr int kCount = 1'500'000;
  std::string row;
  for (int i = 0; i < kCount; ++i) row += "2 ";
  const std::string sums = fmt::format("{0} 1\n{1}\n2 {0}", kCount, row);
  EXPECT_EQ(solved("sums", sums), "2999998\n");
  EXPECT_EQ(solved("buildings", fmt::format("1 {}\n{}\n1\n1 0 5 0 9 2", kCount, row)), "1499995\n");
  EXPECT_REFUSED(solved("sums", sums, {.max_memory = 8 << 20}), LimitError,
                 "this input needs more");
}

TEST(Solve, TrominoesAgreesWithThePublishedTerms) {
  std::vector<std::int64_t> terms{1, 1, 3, 10, 23, 62, 170, 441, 1173};  // OEIS A134438.
  for (std::size_t n = terms.size(); n <= 100'000; ++n) {
    const std::int64_t sum =
        terms[n - 1] + 2 * terms[n - 2] + 6 * terms[n - 3] + terms[n - 4] - terms[n - 6];
    terms.push_back((sum + 1'000'000'007) % 1'000'000'007);
  }
  for (const int n : {0, 1, 2, 3, 5, 8, 30, 309, 100'000}) {
    EXPECT_EQ(solved("trominoes", std::to_string(n)), std::to_string(terms[n]) + '\n');
  }
}

TEST(Solve, ReadsNumbersOfEveryLengthAndSumsPast32Bits) {
  for (std::string digits = "987654321"; !digits.empty(); digits.pop_back()) {
    EXPECT_EQ(solved("sums", "3 1\n" + digits + " -1 1000000000\n1 1\n"), digits + '\n');
  }
  EXPECT_REFUSED(solved("sums", "2 1\n12:4 1000000\n1 1\n"), InputError, "12:4");
  const std::string repair = "2 0 0 0 0 1000000000\n";
  EXPECT_EQ(solved("buildings", "1 1\n1\n3\n" + repair + repair + repair), "1\n");
}

TEST(Solve, ReadsInputAsPeopleSaveIt) {
  EXPECT_EQ(solved("17232", "\xef\xbb\xbf 1  3\t1 \r\n\r\n3 0 1\r\n* . .  "), "***\n");
  EXPECT_EQ(solved("16139", "\nabca \r\n2\r\n a 0 3\r\n\r\nz\t1 1\r\n\r\n"), "2\n0\n");
}

TEST(Solve, AMistakeIsNamedWithItsLine) {
  for (const auto& [problem, text, complaint] : std::vector<std::array<std::string, 3>>{
           {"life", "", "input:1: expected N M T, but the file ends"},
           {"life", "2 3\n", "input:1: expected N M T, not"},
           {"life", "1 1 1\n0 0 0\n*\n", "input:2: K must be"},
           {"life", "2 3 1\n1 2 3\n*.*\n*.\n", "input:4: the row has 2 cells"},
           {"life", "1 3 1\n1 2 3\n*o*\n", "input:3: column 2"},
           {"life", "1 1 1\n1 2 3\n*\n*\n", "input:4: expected nothing"},
           {"life", "1000000000 1000000000 1\n1 2 3\n", "input:3: expected another row"},
           {"letters", "abC\n1\na 0 0\n", "input:1: S may hold only"},
           {"letters", "abc\n1\na 0 3\n", "input:3: r must be"},
           {"letters", "abc\n1\na 0 18446744073709551617\n", "input:3: r must be"},
           {"letters", "abc\n1\na 0x 1\n", "input:3: l must be"},
           {"letters", "abc\n1\na 2 1\n", "input:3: r must be"},
           {"letters", "abc\n1\nab 0 1\n", "input:3: a query starts with one letter"},
           {"letters", "abc\n4000000000\na 0 1\n", "input:4: expected a query"},
           {"rectangles", "30000 1\n", "input:2: expected a line of numbers"},
           {"sums", "1000000000 1\n5\n", "input:2: the line has 1 numbers"},
           {"trominoes", "-1", "input:1: n must be"},
           {"trominoes", "1 2", "input:1: expected one number"}}) {
    EXPECT_REFUSED(solved(problem, text), InputError, complaint);
  }
}

TEST(Solve, TheCommandPrintsNothingForABadFile) {
  const auto run = test::Scratch().run("printf 'ab\\n2\\na 0 1\\na 0 2\\n' | accrue solve letters");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.out, "");
}

}  // namespace
}  // namespace accrue::practice
