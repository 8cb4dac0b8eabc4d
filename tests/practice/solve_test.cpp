#include "practice/engines/solve.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "naive/life.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

std::string solved(std::string_view problem, std::string_view text) {
  io::TextReader input(io::Input::from_memory(text));
  std::ostringstream out;
  solve_text(find_problem(problem), input, out, {});
  return out.str();
}

TEST(Solve, LifeAgreesWithCountingEachNeighbour) {
  runtime::Random random(1);
  for (int round = 0; round < 300; ++round) {
    naive::LifeRule rule{.range = random.between(1, round % 4 == 0 ? 9 : 2),
                         .grid = 'P',
                         .width = random.between(1, 9),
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
    ASSERT_EQ(life::solve({board_of(cells), 2, rule.range, a, b}, {}),
              board_of(naive::step(rule, cells, 2)));
  }
}

TEST(Solve, LettersAgreesWithScanning) {
  runtime::Random random(2);
  letters::Case given;
  for (int i = 0; i < 1500; ++i) given.text += random.between('a', 'y');
  std::vector<std::uint64_t> expected;
  for (int i = 0; i < 9000; ++i) {
    const auto left = random.between(0U, 1499U);
    const auto query = given.queries.emplace_back(
        letters::Query{random.between('a', 'z'), left, random.between(left, 1499U)});
    expected.push_back(std::count(&given.text[left], &given.text[query.right] + 1, query.letter));
  }
  EXPECT_EQ(letters::solve(given, {}), expected);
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
