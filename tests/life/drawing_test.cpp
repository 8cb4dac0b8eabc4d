#include <gmock/gmock.h>

#include "life/reading.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

TEST(Drawing, IsReadInEveryUsualStyle) {
  for (const auto& [drawing, rle] : std::vector<std::pair<std::string, std::string>>{
           {".XX\nXX.\n.X.\n", "b2o$2o$bo!"},
           {"xx\nx\n", "2o$o!"},
           {".....\n#####\n.....\n", "$5o!"},
           {"##\n##\n", "2o$2o!"},
           {"#C comment\n#.#\n.##\n.#.\n", "obo$b2o$bo!"},
           {"!Name: row\n###\n", "3o!"},
           {" O\n  O\nOOO\n", "bo$2bo$3o!"},
           {" #\n  #\n###\n", "bo$2bo$3o!"},
           {"* *\n\n **\n", "obo2$b2o!"},
           {"    OO\n    O O\n", "2o$obo!"},
           {"#Life 1.05\n#P 0 0\n *\n  *\n***\n", "bo$2bo$3o!"},
           {"#Life 1.05\n#P 0 0\n.#\n..#\n###\n", "bo$2bo$3o!"},
           {"#####\n# title\n#\n.O\nOO\n", "bo$2o!"}}) {
    EXPECT_EQ(test::without_comments(parse_universe(drawing)), test::written(parse_universe(rle)))
        << drawing;
    EXPECT_EQ(test::warnings_about(drawing), "") << drawing;
  }
}

TEST(Drawing, IsRefusedIfItCanBeReadInTwoWays) {
  for (const auto& [drawing, complaint] : std::vector<std::pair<std::string, std::string>>{
           {". O .\n. . O\nO O O\n", "input:1: among dots, a space"},
           {"oxo\noox\nxxx\n", "either may be the dead one"},
           {"#\n# title\n.#.\n", "input:2: a line of # beside a comment"},
           {".O.\n.#.\n", "input:2: among other marks"},
           {"OO.\n#.#\n", "input:2: among other marks"},
           {"\tO\nOO\n", "input:1: \"\\t\" is not a cell"}}) {
    EXPECT_REFUSED(parse_universe(drawing), InputError, complaint) << drawing;
  }
}

TEST(Drawing, TakesItsRuleFromAComment) {
  for (const std::string_view comment :
       {"!Rule: B36/S23", "! rule:23/36", "!Rule: HighLife", "!rule = B36/S23", "#R 23/36"}) {
    EXPECT_EQ(parse_universe(std::string(comment) + "\nOO\n").rule().text(), "B36/S23");
    EXPECT_EQ(parse_universe("OO\n" + std::string(comment)).rule().text(), "B36/S23");
  }
}

TEST(Drawing, IsNotTakenForALongPreambleOfComments) {
  std::string text = "#\n";
  while (text.size() < 300'000) text += "#C a remark\n";
  EXPECT_EQ(parse_universe(text + "3o!").pattern().population(), 3U);
}

}  // namespace
}  // namespace accrue::life
