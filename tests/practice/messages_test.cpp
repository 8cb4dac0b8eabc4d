#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <regex>
#include <set>
#include <sstream>

#include "practice/stress/diagnosis.hpp"
#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

bool has_hangul(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xea && byte <= 0xed; });
}

/// How many values a message needs.
int blanks_in(const std::string& text) {
  int count = 0, unnumbered = 0;
  for (auto at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    if (text[at + 1] == '}') count = ++unnumbered;
    if (text[at + 1] >= '0' && text[at + 1] <= '9') count = std::max(count, text[at + 1] - '0' + 1);
  }
  return count;
}

TEST(Messages, EachIsInBothLanguages) {
  // These are symbols or code, or leave out a value that only the other language needs.
  const std::set<std::string> same{"buildings.signatures", "trominoes.signatures", "buildings.form",
                                   "chessboard.form",      "life.size-form",       "life.rule-form",
                                   "amount.plus",          "amount.minus"};
  const std::set<std::string> other_blanks{"figure.left",      "input.not-text", "life.question",
                                           "report.signalled", "figure.span",    "life.too-few"};
  ASSERT_GT(all_messages().size(), 300U);
  for (const auto& [key, words] : all_messages()) {
    const std::string& english = words.in(Language::kEnglish);
    const std::string& korean = words.in(Language::kKorean);
    EXPECT_FALSE(english.empty() || korean.empty() || has_hangul(english)) << key;
    const bool has_words =
        english.find_first_of("aeiou") != std::string::npos && !key.starts_with("figure.span");
    EXPECT_TRUE(has_hangul(korean) || !has_words || same.contains(key)) << key;
    EXPECT_TRUE(blanks_in(english) == blanks_in(korean) || other_blanks.contains(key)) << key;
  }
}

TEST(Messages, EveryKeyThatASourceNamesIsInATable) {
  std::set<std::string> tables;
  for (const auto& [key, words] : all_messages()) tables.insert(key.substr(0, key.find('.') + 1));
  int named = 0;
  for (const char* folder : {"/src/practice", "/src/cli"}) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(std::string(ACCRUE_SOURCE_DIR) + folder)) {
      if (file.path().extension() != ".cpp") continue;
      std::ifstream source(file.path());
      for (std::string before, piece; std::getline(source, piece, '"'); before = piece) {
        std::string key = piece;
        if (before.ends_with("Hint::general(") || before.ends_with("Symptom{"))
          key = "hint." + piece;
        if (!tables.contains(key.substr(0, key.find('.') + 1)) || key.ends_with('.') ||
            key == "statement.txt" ||
            key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.") != std::string::npos) {
          continue;
        }
        EXPECT_TRUE(all_messages().contains(key)) << key << " in " << file.path();
        ++named;
      }
    }
  }
  EXPECT_GT(named, 200);
}

TEST(Messages, EveryProblemHasItsStatementAndHints) {
  for (const Problem& problem : problems()) {
    std::ostringstream out;
    Page page(out, Language::kKorean, false);
    write_statement(problem, page);
    EXPECT_THAT(out.str(), testing::HasSubstr("예제 출력"));
    EXPECT_TRUE(has_hangul(problem.words("teaches").in(Language::kKorean)));
    for (const Mistake& mistake : problem.mistakes()) {
      EXPECT_TRUE(has_hangul(hint_for(problem, mistake.name).words.in(Language::kKorean)));
    }
  }
}

TEST(Messages, ErrorsAreInKoreanToo) {
  for (const std::string command :
       {"echo 1 | accrue practice validate sums",
        "printf '7\\r\\n' | accrue practice validate trominoes",
        "printf '\\xff\\xfe1\\0' | accrue solve life", "accrue practice explain life gone",
        "accrue practice explain sums --query 0", "accrue practice stress sums gone.py",
        "accrue practice gen ./gone", "accrue practice gen nothing"}) {
    const std::string errors = test::Scratch().run(command + " --lang ko").err;
    EXPECT_TRUE(has_hangul(errors)) << errors;
    EXPECT_THAT(errors, testing::Not(testing::ContainsRegex("[a-z]{3} [a-z]{2}"))) << command;
  }
}

TEST(Messages, AKoreanReportHasNoEnglishAndQuotesWholeCharacters) {
  test::Scratch scratch;
  scratch.write("s.py", "print(0)");
  EXPECT_THAT(scratch.run("accrue practice stress window s.py --lang ko").out,
              testing::HasSubstr("유형 아주 작은 입력"));
  EXPECT_THAT(
      scratch.run("printf 'a한b\\n' | accrue solve letters --lang ko").err,
      testing::AllOf(testing::HasSubstr("표준 입력 1번째 줄"), testing::HasSubstr("\"한\"")));
}

/// Two English words in a row, outside backticks.
bool has_english(const std::string& text) {
  return std::regex_search(std::regex_replace(text, std::regex("`[^`]*`"), ""),
                           std::regex("[a-z]{3} [a-z]{2}"));
}

TEST(Messages, UsageErrorsAreInKoreanToo) {
  for (const std::string words :
       {"", "nothing", "stress", "list a", "list --bogus --other", "gen sums --family x",
        "gen sums --seed 1 --seed 2", "gen sums --seed", "stress sums a.py --json=3",
        "list --threads x", "list --max-memory '{}'", "list --simd x"}) {
    const auto ran = test::Scratch().run("accrue practice --lang ko " + words);
    EXPECT_EQ(ran.status, 2);
    EXPECT_TRUE(has_hangul(ran.err) && !has_english(ran.err)) << ran.err;
  }
  EXPECT_EQ(test::Scratch().run("accrue solve --lang=ko").err,
            "accrue: PROBLEM 값이 필요합니다 (`accrue solve --help` 참고)\n");
  EXPECT_FALSE(has_hangul(test::Scratch().run("LC_ALL=ko_KR accrue life run --bogus").err));
}

TEST(Messages, HelpIsInKoreanToo) {
  for (const std::string command : {"solve", "practice", "practice list", "practice statement",
                                    "practice explain", "practice stress", "practice run",
                                    "practice export", "practice gen", "practice validate"}) {
    // Less the lines that show a command.
    const std::string help =
        test::Scratch().run("accrue " + command + " --lang ko --help | grep -v ' accrue '").out;
    EXPECT_TRUE(has_hangul(help));
    EXPECT_FALSE(has_english(std::regex_replace(help, std::regex("--[a-z]+ [a-z]+"), ""))) << help;
  }
}

}  // namespace

}  // namespace accrue::practice
