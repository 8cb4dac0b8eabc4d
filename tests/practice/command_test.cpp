#include <gmock/gmock.h>

#include "practice/common/outline.hpp"
#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Three cases are the widths 1, 2 and 3.
std::string stress_source(const std::string& name, std::string_view source) {
  test::Scratch scratch;
  scratch.write(name, source);
  return scratch.run("accrue practice stress trominoes --cases 3 --json -- '" + name + "' 2>&1")
      .out;
}

TEST(Outline, FindsJavaClassesPastCommentsAndStrings) {
  const Outline outline = outline_of(R"(// public class Wrong { void main(
      package week3 . sums;
      class Helper { char c = '{'; String s = "class \" No {"; Object o = Helper.class; }
      public final class Boj17232 {
        public static class Inner { static public void main(String... a) { use(System.in); } }
      })",
                                     Syntax::kJava);
  EXPECT_EQ(outline.public_class, "Boj17232");
  EXPECT_EQ(outline.main_class, "week3.sums.Boj17232$Inner");
  EXPECT_FALSE(outline.is_function());
}

TEST(Outline, TellsAFunctionFromAProgram) {
  const std::string function = "int p = 1'000; int solution(int n) { return n; }";
  EXPECT_TRUE(
      outline_of(function + "int main() { cout << solution(3); }", Syntax::kCpp).is_function());
  EXPECT_FALSE(outline_of(function + "int main() { cin >> p; }", Syntax::kCpp).is_function());
  EXPECT_TRUE(outline_of("def solution(input): return input\nprint(solution(2))", Syntax::kPython)
                  .is_function());
  EXPECT_TRUE(outline_of("input = sys.stdin.readline\ndef solution(n): print(n)", Syntax::kPython)
                  .is_function());
  EXPECT_TRUE(
      outline_of(function + "void main() { int[] in = {2}; }", Syntax::kJava).is_function());
  EXPECT_FALSE(
      outline_of(function + "void main() { System.in.read(); }", Syntax::kJava).is_function());
  EXPECT_FALSE(outline_of("# def solution(n):\n", Syntax::kPython).is_function());
  EXPECT_FALSE(outline_of("def solution(n): pass\nprint(input())", Syntax::kPython).is_function());
}

TEST(Stress, CallsAFunctionInEachLanguageAndIgnoresWhatItPrints) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"-my $(x) a.py", "def solution(n):\n  print('debug')\n  return [1, 1, 3, 10][n]\n"},
           {"-a b.cpp",
            "#include <cstdio>\nint dup[] = {1, 1, 3, 10};\n"
            "int solution(int n) { puts(\"debug\"); return dup[n]; }\nint main() {}"},
           {"-a b.java",
            "\ufeffpackage p.q;\r\n// 풀이\r\nclass Solution { int solution(int n) {"
            "System.out.println(); return new int[] {1, 1, 3, 10}[n]; } }"}}) {
    EXPECT_THAT(stress_source(name, source), HasSubstr(R"("verdict":"passed")")) << name;
  }
}

TEST(Stress, MessagesSpeakOfTheLearnersOwnFile) {
  EXPECT_THAT(stress_source("my.cpp", "int main() { oops; }"),
              AllOf(HasSubstr(R"("verdict":"compile error")"), HasSubstr("my.cpp:1:14")));
  EXPECT_THAT(stress_source("my.py", "def f(:\n"), HasSubstr(R"("verdict":"compile error")"));
  EXPECT_THAT(stress_source("my.py", "\n1 // 0\n"),
              AllOf(HasSubstr(R"("verdict":"crash")"), HasSubstr(R"(File \"my.py\", line 2)")));
}

TEST(Stress, SavesTheCaseWithoutOverwriting) {
  test::Scratch scratch;
  scratch.write("s.py", "print([1, 1, 3, 10, 23, 0][min(int(input()), 5)])");
  scratch.write("trominoes-1.out", "mine");
  EXPECT_EQ(scratch.run("accrue practice stress trominoes s.py").status, 1);
  EXPECT_THAT(scratch.list(),
              testing::ElementsAre("s.py", "trominoes-1.out", "trominoes-2.in", "trominoes-2.out"));
  EXPECT_EQ(scratch.run("cat trominoes-*").out, "mine5\n62\n");
}

TEST(Practice, BadUsageIsNamed) {
  for (const auto& [command, message] : std::vector<std::pair<std::string, std::string>>{
           {"PATH=. $(type -p accrue) practice stress life Main.java", "install OpenJDK"},
           {"accrue practice stress life gone.py", "cannot open gone.py"},
           {"accrue practice stress life notes", "no executable"},
           {"chmod +x notes; accrue practice stress life notes", "cannot run"},
           {"accrue practice stress life Main.java --time-limit nan", "--time-limit takes"},
           {"accrue practice stress lif Main.java", "one of sums, window"},
           {"accrue practice stress life Main.java --encoding cp0", "no encoding"},
           {"accrue practice stress life Main.java --input notes", "notes:1: N must"},
           {"PATH=. $(type -p accrue) practice stress life s.py --pypy", "install PyPy"},
           {"accrue practice explain life --cell 0,1", "--cell takes"},
           {"accrue practice explain life --query 1", "no meaning"},
           {"accrue practice explain letters --query 3", "no query 3"}}) {
    test::Scratch scratch;
    scratch.write("Main.java", "class Main {}");
    scratch.write("s.py", "");
    scratch.write("notes", "echo no shell may read this");
    const auto outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Practice, TheLocaleChoosesTheLanguage) {
  test::Scratch scratch;
  const std::string korean = "env -u LC_ALL -u LC_MESSAGES LANG=ko_KR.UTF-8 accrue practice ";
  EXPECT_THAT(scratch.run(korean + "explain letters").out, HasSubstr("누적 개수"));
  EXPECT_THAT(scratch.run(korean + "explain letters --lang en").out, HasSubstr("running counts"));
}

}  // namespace
}  // namespace accrue::practice
