#include <gmock/gmock.h>

#include <sstream>

#include "practice/brute_force.hpp"
#include "practice/common/validate.hpp"
#include "practice/engines/solve.hpp"

namespace accrue::practice {
namespace {

std::string fault_in(std::string_view problem, std::string_view text) {
  const auto fault = find_fault(find_problem(problem), io::Input::from_memory(text));
  return fault ? fault->in(Language::kEnglish) : "none";
}

const std::vector<std::string> kFirstThree{"life", "letters", "trominoes"};
const std::vector<std::string> kOtherSix{"sums",       "window",     "remainders",
                                         "rectangles", "chessboard", "buildings"};

void for_each_generated(const std::vector<std::string>& names, Family last,
                        const std::function<void(const Problem&, const Instance&)>& check) {
  for (const std::string& name : names) {
    const Problem& problem = find_problem(name);
    for (std::size_t family = 0; family <= static_cast<std::size_t>(last); ++family) {
      const std::uint64_t turns = static_cast<Family>(family) < Family::kOverflow ? 28 : 2;
      for (std::uint64_t turn = 0; turn < turns; ++turn) {
        SCOPED_TRACE(fmt::format("{} {} {}", problem.name, kFamilyNames.at(family), turn));
        runtime::Random random(turn);
        check(problem, *problem.make_case(static_cast<Family>(family), turn, random));
      }
    }
  }
}

TEST(Generate, EveryCaseIsValidAndTheTextbookAgreesWithTheEngine) {
  const auto check = [](const Problem& problem, const Instance& instance) {
    const std::string text = instance.input();
    EXPECT_EQ(fault_in(problem.name, text), "none");
    io::TextReader input(io::Input::from_memory(text));
    std::ostringstream engine;
    solve_text(problem, input, engine, {});
    EXPECT_TRUE(engine.str() == instance.answer());
  };
  for_each_generated(kFirstThree, Family::kWorstCase, check);
  for_each_generated(kOtherSix, Family::kWorstCase, check);
}

TEST(Generate, TheTextbookAgreesWithBruteForce) {
  for_each_generated(kOtherSix, Family::kEdge,
                     [](const Problem& problem, const Instance& instance) {
                       std::istringstream in(instance.input());
                       std::ostringstream out;
                       test::kBruteForces.at(problem.name)(in, out);
                       EXPECT_EQ(instance.answer(), out.str());
                     });
}

TEST(Generate, TheWorstCaseOfLifeNeverComesToRest) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    runtime::Random random(seed);
    life::Case given = life::worst_case(1, random);
    EXPECT_GE(given.range, 36);
    given.board = board_after(given, given.steps - 2);
    EXPECT_NE(board_after(given, 1), given.board);
  }
}

TEST(Generate, ASeedGivesTheSameBytesEverywhere) {
  const auto digest_of = [](const std::vector<std::string>& names, Family last) {
    std::uint64_t digest = 0;
    for_each_generated(names, last, [&](const Problem&, const Instance& instance) {
      for (const char byte : instance.input()) digest = digest * 1'000'003 + byte;
    });
    return digest;
  };
  EXPECT_EQ(digest_of(kFirstThree, Family::kLargest), 4'643'546'432'227'512'151U);
  EXPECT_EQ(digest_of(kOtherSix, Family::kOverflow), 8'591'366'470'346'651'345U);
}

TEST(Generate, ShrinkingOffersOnlyValidCasesAndEnds) {
  for (const Problem& problem : problems()) {
    runtime::Random random(3);
    for (std::uint64_t turn = 0; turn < 30; ++turn) {
      const auto start = problem.generate(static_cast<Family>(turn % 3), turn, random);
      start->shrink([&](const InstancePtr& simpler) {
        EXPECT_EQ(fault_in(problem.name, simpler->input()), "none") << simpler->input();
        return random.below(4) == 0;
      });
    }
  }
}

TEST(Textbook, TheTwoTrominoMethodsAgreeUpToTheLimit) {
  using namespace trominoes;
  const Terms a(kJudgeWidth);
  for (std::int64_t n = 4; n <= kJudgeWidth; ++n) {
    std::int64_t sum = kModulus;
    for (const std::int64_t part : recurrence_parts(a, n)) sum += part;
    ASSERT_EQ(sum % kModulus, a(n)) << n;
  }
  EXPECT_EQ(negative_widths(true, 1).front(), 309);
}

TEST(Validate, NamesTheLineAndTheLimit) {
  for (const auto& [problem, text, fault] : std::vector<std::array<std::string, 3>>{
           {"life", "1 2 300\n2 25 25\n*.\n", "none"},
           {"life", "101 1 1\n", "input:1: N must be a whole number from 1 to 100"},
           {"life", "1 1 0\n1 0 0\n*\n", "input:1: T must be a whole number from 1 to 300"},
           {"life", "1 2 1\n3 0 0\n*.\n", "input:2: K must be a whole number from 1 to 2"},
           {"life", "1 2 1\n1 0 10\n*.\n", "input:2: b must be a whole number from 0 to 9"},
           {"life", "1 2 1\n1 0 0\n* .\n", "input:3: there is a stray space at column 2"},
           {"letters", std::string(200'001, 'a') + "\n1\na 0 0\n", "input:1: S may hold at most"},
           {"letters", "a\n0\n", "input:2: q must be a whole number from 1 to 200,000"},
           {"letters", "a\n\n1\na 0 0\n", "input:2: a blank line"},
           {"letters", "a\n1\na\t0 0\n", "input:3: there is a tab"},
           {"letters", "a\n1\na 0 00\n", "input:3: there is a leading zero"},
           {"sums", "3 1\n1 2\n1 1\n", "input:2: the line has 2 numbers, but N is 3"},
           {"sums", "2 1\n1 2\n2 1\n", "input:3: j must be a whole number from 2 to 2"},
           {"window", "2 1\n-101 0\n", "input:2: each number must be a whole one from -100 to 100"},
           {"window", "2 1\n-0 0\n", "input:2: there is a minus before 0"},
           {"remainders", "1 1\n0\n", "input:1: M must be a whole number from 2 to 1,000"},
           {"rectangles", "1025 1\n", "input:1: N must be a whole number from 1 to 1,024"},
           {"chessboard", "1 2 1\nBb\n", "input:2: column 2 holds"},
           {"buildings", "1 1\n1\n1\n1 0 0 0 1 1\n",
            "input:4: c2 must be a whole number from 0 to 0"},
           {"trominoes", "0\n", "input:1: n must be a whole number from 1 to 100,000"},
           {"trominoes", "07\n", "input:1: there is a leading zero"},
           {"trominoes", "7 \n", "input:1: there is a stray space"},
           {"trominoes", "7\r\n", "input:1: a line must end with LF alone"},
           {"trominoes", "7", "input:1: the last line must end with a newline"},
           {"trominoes", "7\n\n", "input:2: a blank line"},
           {"trominoes", "\ufeff7\n", "input:1: the file starts with a byte order mark"},
           {"trominoes", "", "input:1: expected one number"}}) {
    EXPECT_THAT(fault_in(problem, text), testing::StartsWith(fault));
  }
}

}  // namespace
}  // namespace accrue::practice
