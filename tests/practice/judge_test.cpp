// Real programs, through the command.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

std::string judged(const std::string& name, std::string_view source, std::string_view arguments) {
  test::Scratch scratch;
  scratch.write(name, source);
  return scratch.run(fmt::format("accrue practice stress {} {} --json 2>&1", arguments, name)).out;
}

auto ends_in(std::string_view verdict, std::string_view mistake) {
  return testing::AllOf(
      testing::HasSubstr(fmt::format(R"("verdict":"{}")", verdict)),
      testing::HasSubstr(mistake.empty() ? R"("hint":null)"
                                         : fmt::format(R"("mistake":"{}")", mistake)));
}

const auto kPasses = testing::HasSubstr(R"("verdict":"passed")");

TEST(Judge, SymptomsAreNamedWithoutAModel) {
  const std::string start =
      "n, m = map(int, input().split())\na = list(map(int, input().split()))\n"
      "s = [sum(a[i - 1:j]) for i, j in (map(int, input().split()) for _ in range(m))]\n";
  for (const auto& [end, verdict, mistake] : std::vector<std::array<std::string, 3>>{
           {"for x in s: print('sum:', x)", "wrong answer", "extra-output"},
           {"print(*s)", "wrong answer", "layout"},
           {"print(s)", "wrong answer", "printed-as-list"},
           {"print(s[-1])", "wrong answer", "missing-output"},
           {"for x in s: print(x / 1)", "wrong answer", "floating-point"},
           {"for x in s: print(x + 1)", "wrong answer", "one-too-many"},
           {"for x in s: print(0)", "wrong answer", ""},
           {"pass", "wrong answer", "no-output"},
           {"input()", "crash", "reads-too-much"},
           {"a[n]", "crash", "index"},
           {"def f(): f()\nf()", "crash", "recursion"},
           {"x = b'x' * (600 << 20)", "memory limit", "memory"}}) {
    EXPECT_THAT(judged("s.py", start + end, "sums"), ends_in(verdict, mistake)) << end;
  }
  EXPECT_THAT(judged("s.py", "def solution(n): print([1, 1, 3][n] if n < 3 else 0)", "trominoes"),
              ends_in("wrong answer", "returns-nothing"));
}

TEST(Judge, SharedRowsAreNamedOnlyIfTheSourceHasThem) {
  const std::string zeros = "for _ in range(m): print(0)";
  const std::string start = "n, m = map(int, input().split())\n";
  EXPECT_THAT(judged("s.py", start + "s = [[0] * (n + 1)] * (n + 1)\n" + zeros, "rectangles"),
              ends_in("wrong answer", "shared-rows"));
  EXPECT_THAT(judged("s.py", start + "s = [[0] * n for _ in range(n)]\n" + zeros, "rectangles"),
              ends_in("wrong answer", ""));
}

TEST(Judge, AnArrayOneShortFailsThoughItsAnswersAreRight) {
  constexpr std::string_view kSource = R"(#include <stdio.h>
    #include <stdlib.h>
    int main() {{ int n, m, i, j; scanf("%d %d", &n, &m); int* p = calloc(n + {}, sizeof *p);
      for (i = 1; i <= n; ++i) scanf("%d", &j), p[i] = p[i - 1] + j;
      while (scanf("%d %d", &i, &j) == 2) printf("%d\n", p[j] - p[i - 1]); }})";
  EXPECT_THAT(judged("s.c", fmt::format(kSource, 1), "sums --cases 5"), kPasses);
  EXPECT_THAT(judged("s.c", fmt::format(kSource, 0), "sums --cases 1"), ends_in("crash", "index"));
}

TEST(Judge, ARemedyFitsTheSource) {
  using testing::HasSubstr;
  constexpr std::string_view kSource = R"(#include <stdio.h>
    int main() {{ int n, m, x, seen[1000] = {{1}}; {} total = 0, pairs = 0; scanf("%d %d", &n, &m);
      while (n-- && scanf("%d", &x)) total += x, pairs += seen[({} total % m + m) % m]++; // long
      printf("%.0f", (double)pairs); }})";
  EXPECT_THAT(judged("s.c", fmt::format(kSource, "int", ""), "remainders"),
              HasSubstr("Use long long"));
  EXPECT_THAT(
      judged("s.c", fmt::format(kSource, "long long", "(int)"), "remainders"),
      testing::AllOf(HasSubstr("a cast is done before"), testing::Not(HasSubstr("Use long"))));
}

TEST(Judge, NamesWhatAnOutputOrAFileGivesAway) {
  for (const auto& [name, source, verdict, mistake] : std::vector<std::array<std::string, 4>>{
           {"s.py", "open('input.txt')", "crash", "file"},
           {"s.c",
            "#include <stdio.h>\nint main() { freopen(\"in.txt\", \"r\", stdin); puts(\"0\"); }",
            "wrong answer", "file"},
           {"s.c", "#include <stdio.h>\nint main() { /* freopen(\"in.txt\"); */ puts(\"0\"); }",
            "wrong answer", ""},
           {"s.py", "import os; print(os.urandom(8).hex())", "wrong answer", "unsteady"}}) {
    EXPECT_THAT(judged(name, source, "sums"), ends_in(verdict, mistake)) << source;
  }
}

TEST(Judge, ClosingTheReaderDoesNotFlushTheWriter) {
  constexpr std::string_view kSource = R"(class Main {{ public static void main(String[] a) {{
    java.util.Scanner in = new java.util.Scanner(System.in);
    var out = new PrintWriter(System.out); {}.close(); }} }})";
  for (const auto& [closed, mistake] : {std::pair("in", "not-flushed"), {"out", "no-output"}}) {
    EXPECT_THAT(
        judged("Main.java", "import java.io.*;" + fmt::format(kSource, closed), "sums --cases 1"),
        ends_in("wrong answer", mistake));
  }
}

void expect_crash_in_line_2(const std::string& name, std::string_view source) {
  const std::string report = judged(name, source, "trominoes --cases 1");
  EXPECT_THAT(report, testing::HasSubstr(R"("line":2,)"));
  EXPECT_THAT(report, testing::Not(testing::ContainsRegex("[dD]river|prelude|reflect|node:")));
}

TEST(Judge, PassesOnGccsWarningsAndTheLineOfACrash) {
  EXPECT_THAT(
      judged("s.c", "#include <stdio.h>\nint main() {\nint n = 0; if (n = 1) puts(\"0\"); }",
             "sums"),
      testing::HasSubstr(R"("warnings":["s.c:3:)"));
  expect_crash_in_line_2("s.c", "int solution(int n) {\n  return *(volatile int*)(long)n; }");
}

TEST(Judge, NamesTheLineOfAnException) {
  expect_crash_in_line_2("s.py", "def at(n):\n  return [][n]\ndef solution(n): return at(n)");
  expect_crash_in_line_2("s.js", "function solution(n) {\n  return [][n][n]; }");
  expect_crash_in_line_2("s.java",
                         "class Solution { int solution(int n) {\n  return (new int[0])[n]; } }");
}

TEST(Judge, JavaScriptMayReadAsItDoesAtAJudge) {
  for (const std::string reading :
       {"answer(fs.readFileSync('dev/stdin'))", "answer(fs.readFileSync('./dev/stdin'))",
        "answer(fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt', "
        "'utf8'))",
        "fs.promises.readFile('/dev/stdin').then(answer)",
        "fs.createReadStream('/dev/stdin').on('data', answer)",
        "require('readline').createInterface({input: process.stdin}).on('line', answer)"}) {
    const std::string start = "const fs = require('fs'), answer = n => console.log([1, 1, 3][+n]);";
    EXPECT_THAT(judged("s.js", start + reading, "trominoes --cases 2"), kPasses) << reading;
  }
}

TEST(Judge, JavaScriptHasADeepStackWithAnEnd) {
  const std::string start = "const down = n => n && 1 + down(n - 1); function solution(n) { down";
  const std::string end = "; return [1, 1, 3][n]; }";
  EXPECT_THAT(judged("s.js", start + "(50000)" + end, "trominoes --cases 2"), kPasses);
  EXPECT_THAT(judged("s.js", start + "(-1)" + end, "trominoes --cases 1"),
              ends_in("crash", "recursion"));
}

class PracticeRun : public testing::Test {
 protected:
  test::Outcome run(const std::string& arguments, std::string_view input) {
    scratch.write("a.in", input);
    return scratch.run("accrue practice run " + arguments + " --input a.in");
  }

  test::Scratch scratch;
};

TEST_F(PracticeRun, ShowsTheOutputRightOrWrongAndMarksTheDifference) {
  using testing::HasSubstr;
  scratch.write("s.py", "import sys; print('seen', file=sys.stderr); print(12)");
  const test::Outcome right = run("window s.py", "2 2\n5 7\n");
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.out, HasSubstr("Your output\n\n    12\n\nStandard error\n\n    seen\n"));
  const test::Outcome wrong = run("window s.py", "2 2\n5 8\n");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("    12\n     ^\n\nExpected output\n\n    13\n     ^\n"));
  EXPECT_THAT(scratch.run("accrue practice run window s.py").out, HasSubstr("    7 3\n"));
  EXPECT_THAT(scratch.list(), testing::ElementsAre("a.in", "s.py"));
}

TEST_F(PracticeRun, TakesWhatIsPipedInUnlessAFileIsNamed) {
  using testing::HasSubstr;
  scratch.write("s.py", "input(); print(input())");
  scratch.write("a.in", "1 1\n42\n");
  const std::string piped = "printf '1 1\\n57' | accrue practice run window s.py --json";
  EXPECT_THAT(scratch.run(piped).out, HasSubstr(R"("actual":"57\n")"));
  EXPECT_THAT(scratch.run(piped + " --input a.in").out, HasSubstr(R"("actual":"42\n")"));
  EXPECT_THAT(scratch.run("accrue practice run window s.py --json <a.in").out,
              HasSubstr(R"("actual":"42\n")"));
}

TEST_F(PracticeRun, TakesAnInputThatTheJudgeWouldNotGive) {
  using testing::HasSubstr;
  scratch.write("s.py", "input(); print(input())");
  EXPECT_THAT(run("window s.py", "1 1\n5000\n").out,
              testing::AllOf(HasSubstr("Verdict: passed"), HasSubstr("would not give this input")));
  EXPECT_THAT(
      run("window s.py --json", "what\never\n").out,
      testing::AllOf(HasSubstr(R"("verdict":"not judged")"), HasSubstr(R"("actual":"ever\n")")));
}

TEST_F(PracticeRun, TakesArgumentsAsProgrammersWritesThem) {
  scratch.write("s.py", "def solution(*arguments): return 3");
  for (const char* input : {"[[5,5],[5,5]]\t[[1,0,0,0,0,9]]\t3",
                            "board = [[5, 5], [5, 5]],\nskill = [[1, 0, 0, 0, 0, 9]]",
                            "입력값 〉\t[[5, 5], [5, 5]], [[1, 0, 0, 0, 0, 9]]"}) {
    EXPECT_THAT(
        run("buildings s.py --json", input).out,
        testing::AllOf(kPasses, testing::HasSubstr(R"("2 2\n5 5\n5 5\n1\n1 0 0 0 0 9\n")")));
  }
  for (const char* input : {"2", "n = 2", "n\tresult\n2\t3\n", "solution(2)"})
    EXPECT_THAT(run("trominoes s.py --json", input).out, kPasses) << input;
  EXPECT_THAT(run("buildings s.py", "[[5, 5], [5, 5]").err,
              testing::HasSubstr("two lists of lists"));
}

TEST(Judge, AReplayRunsItsCaseAloneAndSavesNothing) {
  test::Scratch scratch;
  scratch.write("a.in", "2 1\r\n-3 -5");
  scratch.write("s", "#!/bin/sh\ncat >>seen; echo 0");
  EXPECT_EQ(scratch.run("chmod +x s; accrue practice stress window s --input a.in").status, 1);
  EXPECT_EQ(scratch.read("seen"), "2 1\n-3 -5\n");
  EXPECT_THAT(scratch.list(), testing::ElementsAre("a.in", "s", "seen"));
}

TEST(Judge, ReplaysEachInputThatIsNamed) {
  test::Scratch scratch;
  scratch.write("a.in", "3 1\n0 0 0\n");
  scratch.write("b.in", "2 1\n0 0\n");
  scratch.write("s", "#!/bin/sh\ncat >>seen; echo 0");
  EXPECT_EQ(
      scratch.run("chmod +x s; accrue practice stress window s --input b.in --input a.in").status,
      0);
  EXPECT_EQ(scratch.read("seen"), "2 1\n0 0\n3 1\n0 0 0\n");
}

TEST(Judge, TheMethodIsShownOnlyOnRequest) {
  test::Scratch scratch;
  scratch.write("s.py", "print(0)");
  const auto method = testing::HasSubstr("The running totals");
  EXPECT_THAT(scratch.run("accrue practice stress window s.py").out, testing::Not(method));
  EXPECT_THAT(scratch.run("accrue practice stress window s.py --explain").out, method);
}

TEST(Judge, ConvertsASourceAndLetsItImportItsNeighbour) {
  test::Scratch scratch;
  scratch.write("solution.py", "terms = [1, 1, 3, 10]");
  scratch.write("s.py",
                "from solution import terms\n\xb4\xaa = terms[int(input())]\nprint(\xb4\xaa)");
  const std::string command = "accrue practice stress trominoes s.py --cases 3 --json";
  EXPECT_THAT(scratch.run(command).out, ends_in("compile error", "encoding"));
  EXPECT_THAT(scratch.run(command + " --encoding cp949").out, kPasses);
  EXPECT_THAT(scratch.list(), testing::ElementsAre("s.py", "solution.py"));
}

/// The problem `buildings` by brute force, as a function.
struct GridFunction {
  std::string tool, file, options, source;
};

void PrintTo(const GridFunction& function, std::ostream* out) { *out << function.tool; }

using Languages = testing::TestWithParam<GridFunction>;

TEST_P(Languages, AreCalledWithTwoGrids) {
  const auto& [tool, file, options, source] = GetParam();
  if (!test::is_installed(tool)) GTEST_SKIP() << tool << " is not installed";
  EXPECT_THAT(judged(file, source, "buildings --cases 4 " + options), kPasses);
}

const std::string kPythonFunction = R"(def solution(board, skill):
  return sum(x + sum((2 * t - 3) * d for t, a, b, c, e, d in skill if a <= i <= c and b <= j <= e) > 0
             for i, row in enumerate(board) for j, x in enumerate(row)))";

std::string braced_body(std::string_view number, std::string_view n, std::string_view m,
                        std::string_view k) {
  return fmt::format(R"({{ {0} count = 0;
    for ({0} i = 0; i < {1}; i++) for ({0} j = 0; j < {2}; j++) {{ {0} x = b[i][j];
      for ({0} t = 0; t < {3}; t++)
        if (s[t][1] <= i && i <= s[t][3] && s[t][2] <= j && j <= s[t][4]) x += (2 * s[t][0] - 3) * s[t][5];
      if (x > 0) count++; }}
    return count; }})",
                     number, n, m, k);
}

INSTANTIATE_TEST_SUITE_P(
    Judge, Languages,
    testing::Values(
        GridFunction{"python3", "s.py", "", kPythonFunction},
        GridFunction{"pypy3", "s.py", "--pypy", kPythonFunction},
        GridFunction{"node", "s.js", "",
                     "const solution = (b, s) => " +
                         braced_body("let", "b.length", "b[0].length", "s.length")},
        GridFunction{"gcc", "s.c", "",
                     "int solution(int** b, size_t n, size_t m, int** s, size_t k, size_t six)" +
                         braced_body("int", "n", "m", "k")},
        GridFunction{"g++", "s.cpp", "",
                     "using G = std::vector<std::vector<int>>; int solution(G b, G s)" +
                         braced_body("int", "b.size()", "b[0].size()", "s.size()")},
        GridFunction{"javac", "s.java", "",
                     "class Solution { int solution(int[][] b, int[][] s)" +
                         braced_body("int", "b.length", "b[0].length", "s.length") + "}"},
        GridFunction{"kotlinc", "s.kt", "",
                     R"(class Solution { fun solution(b: Array<IntArray>, s: Array<IntArray>): Int {
      for (t in s) for (i in t[1]..t[3]) for (j in t[2]..t[4]) b[i][j] += (2 * t[0] - 3) * t[5]
      return b.map { row -> row.count { it > 0 } }.sum() } })"}));

}  // namespace

}  // namespace accrue::practice
