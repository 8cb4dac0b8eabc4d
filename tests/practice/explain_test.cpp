#include <gmock/gmock.h>

#include <sstream>

#include "practice/problem.hpp"
#include "support/errors.hpp"

namespace accrue::practice {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string explained(std::string_view problem, std::string_view text, const Focus& focus = {},
                      Language language = Language::kEnglish, bool colour = false) {
  io::TextReader input(io::Input::from_memory(text));
  std::ostringstream out;
  Page page(out, language, colour);
  find_problem(problem).read(input, Bounds::kOurs, {})->explain(focus, page);
  return out.str();
}

TEST(Explain, LifeClampsTheWindowAndNamesEachRule) {
  const std::string board = "2 4 2\n1 2 3\n***.\n**..\n";
  EXPECT_THAT(
      explained("life", board, {.cell = {{1, 3}}}),
      AllOf(HasSubstr("rows 0 to 2 and columns 2 to 4"),
            HasSubstr("leaves rows 1 to 2 and columns 2 to 4"), HasSubstr("D = 5 - 0 - 2 + 0 = 3"),
            HasSubstr("n = 3 - 1 = 2"), HasSubstr("2 <= 2 <= 3, so the cell stays alive")));
  EXPECT_THAT(explained("life", board, {.cell = {{1, 2}}}), HasSubstr("4 > 3, so the cell dies"));
  EXPECT_THAT(explained("life", board, {.cell = {{2, 3}}}), HasSubstr("2 < 3 <= 3, so a cell is"));
  EXPECT_THAT(explained("life", board, {.cell = {{1, 4}}}), HasSubstr("1 is not above 2"));
  EXPECT_THAT(explained("life", board, {.cell = {{1, 2}}, .step = 2}),
              HasSubstr("4 > 3, so the cell stays empty"));
  EXPECT_THAT(explained("life", board, {.cell = {{1, 1}}, .step = 2}),
              HasSubstr("1 < 2, so the cell dies"));
}

TEST(Explain, LettersShowsWhatThePlusOneIsFor) {
  const std::string text = "abca\n2\na 1 3\na 0 2\n";
  EXPECT_THAT(explained("letters", text),
              AllOf(HasSubstr("P[4] - P[1] = 2 - 1 = 1"), HasSubstr("1 - 1 = 0: one too few")));
  EXPECT_THAT(explained("letters", text, {.query = 2}), HasSubstr("only by luck"));
}

TEST(Explain, TheEngineFindsTheBlocksThatTheTextbookAssumes) {
  EXPECT_THAT(explained("trominoes", "309"),
              AllOf(HasSubstr("b(3) = 5"), HasSubstr("b(6) = 4"), HasSubstr("b(9) = 2, 2, 4"),
                    testing::ContainsRegex("a.n-3. = +1 +2 +5 +1 +0 +-1 +0 +0 +0\n"),
                    testing::ContainsRegex("= -[0-9]+ = [0-9]+ .mod p.")));
}

TEST(Explain, EveryFamilyFitsOnAPageInBothLanguages) {
  runtime::Random random(1);
  for (const Problem& problem : problems()) {
    for (std::uint64_t turn = 0; turn < 10; ++turn) {
      const auto instance = problem.generate(static_cast<Family>(turn % 5), turn, random);
      const auto language = turn % 2 == 0 ? Language::kEnglish : Language::kKorean;
      std::ostringstream out;
      Page page(out, language, false);
      instance->explain(instance->focus_on(random.below(50), random.below(50)), page);
      EXPECT_LT(out.str().size(), 6000U) << out.str();
      EXPECT_EQ(out.str().find("니다") < out.str().size(), language == Language::kKorean);
    }
  }
}

TEST(Explain, ColourAddsNothingButColour) {
  for (const Problem& problem : problems()) {
    std::string text = explained(problem.name, problem.sample, {}, Language::kEnglish, true);
    ASSERT_THAT(text, HasSubstr("\x1b["));
    for (std::size_t at = 0; (at = text.find('\x1b')) < text.size();) {
      text.erase(at, text.find('m', at) + 1 - at);
    }
    EXPECT_EQ(text, explained(problem.name, problem.sample));
  }
}

TEST(Explain, RefusesWhatIsNotThere) {
  EXPECT_REFUSED(explained("life", "1 1 1\n1 0 0\n*", {.cell = {{1, 2}}}), InputError, "off the");
  EXPECT_REFUSED(explained("life", "1 1 0\n1 0 0\n*"), InputError, "no step 1");
  EXPECT_REFUSED(explained("life", "1 1 1\n9223372036854775807 0 0\n*"), LimitError, "K <=");
  EXPECT_REFUSED(explained("letters", "a\n0"), InputError, "no query 1");
  EXPECT_REFUSED(explained("trominoes", "1000001"), LimitError, "up to 1,000,000");
}

}  // namespace
}  // namespace accrue::practice
