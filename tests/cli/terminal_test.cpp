// What the program does only when a person is watching.

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

using testing::HasSubstr;
using testing::Not;

/// All that `command` shows on a terminal of 80 columns, on which `typing` is typed.
std::string on_terminal(const std::string& command, const std::string& typing = "true") {
  test::Scratch scratch;
  scratch.write("run", "stty cols 80 rows 24\nunset NO_COLOR\nexport TERM=xterm\n" + command);
  return scratch.run(typing + " | script --quiet --command 'bash run' /dev/null").out;
}

TEST(Terminal, ShowsColourUnlessToldNotTo) {
  const std::string sample = "accrue tile sample --tiles domino --board 2x2 --seed 1";
  EXPECT_THAT(on_terminal(sample), HasSubstr("\x1b[38;5;16;48;5;"));
  for (const std::string& plain : {"NO_COLOR=1 " + sample, "TERM=dumb " + sample, sample + " | cat",
                                   sample + " -o t.txt; cat t.txt"}) {
    EXPECT_THAT(on_terminal(plain), testing::MatchesRegex("([12] [12]\r\n){2}")) << plain;
  }
}

TEST(Terminal, ShowsProgressAndErasesIt) {
  const std::string search = "accrue life search --rule Bosco --soups 1000000000 --time-limit 2";
  const std::string shown = on_terminal(search);
  EXPECT_THAT(shown, HasSubstr(" of 1,000,000,000"));
  EXPECT_THAT(shown, testing::ContainsRegex("\r\x1b\\[K[0-9,]+ soups? left"));
  EXPECT_THAT(on_terminal(search + " --quiet"), Not(HasSubstr("\x1b[K")));
}

TEST(Terminal, EndsItsInputOnceAtCtrlD) {
  EXPECT_THAT(on_terminal("accrue solve trominoes", R"(printf '3\n\004')"), HasSubstr("10\r\n"));
}

TEST(Terminal, IsNotWaitedForByExplain) {
  EXPECT_THAT(on_terminal("accrue practice explain sums --lang en"), HasSubstr("Sample input"));
}

TEST(Terminal, GetsTheDetailsOfAPatternAndPlaysItsRun) {
  EXPECT_THAT(on_terminal("accrue life identify xq4_153"), HasSubstr("heat"));
  EXPECT_THAT(on_terminal("accrue life run xq4_153 -g 2 --watch"), HasSubstr("generation 2"));
}

}  // namespace
}  // namespace accrue
