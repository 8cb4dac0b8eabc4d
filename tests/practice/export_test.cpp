#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

TEST(Export, ItsRunnersPassTheRightAndFailTheWrong) {
  test::Scratch scratch;
  ASSERT_EQ(scratch.run("accrue practice export trominoes -o 'my kit' --cases 3").status, 0);
  for (const auto& [runner, file, source] : std::vector<std::array<std::string, 3>>{
           {"python3 'my kit/check.py'", "s.py",
            "def solution(n):\n  print(n)\n  return [1, 1, 3, 10, 0, 0, 0, 0, 1173][n]"},
           {"python3 'my kit/check.py'", "p.py",
            "print([1, 1, 3, 10, 0, 0, 0, 0, 1173][int(input())])"},
           {"python3 'my kit/check.py'", "s.cpp",
            "int solution(int n) { printf(\"x\"); return n == 8 ? 1173 : n == 3 ? 10 : 2 * n - 1; "
            "}"},
           {"java 'my kit/Check.java'", "s.java",
            "package p;\r\n// \xb4\xaa\r\npublic class Solution { int solution(int n) { return n "
            "== 8 ? 1173 : n == 3 ? 10 : 2 * n - 1; } }"}}) {
    scratch.write(file, source);
    EXPECT_EQ(scratch.run(runner + ' ' + file).out, "Passed: all 4 cases were right.\n") << file;
    const auto wrong = scratch.run("LC_ALL=C sed -i s/10/11/ " + file + "; " + runner + ' ' + file);
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, testing::StartsWith("Wrong answer on test/4-tiny.in"));
  }
}

TEST(Export, ChangesNoFileThatIsThere) {
  test::Scratch scratch;
  const std::string command = "accrue practice export sums -o . --cases 2";
  scratch.write("statement.txt", "mine");
  EXPECT_EQ(scratch.run(command).status, 2);
  EXPECT_THAT(scratch.list(), testing::ElementsAre("statement.txt"));
  EXPECT_EQ(scratch.run("rm statement.txt; " + command + " && " + command).status, 0);
}

}  // namespace

}  // namespace accrue::practice
