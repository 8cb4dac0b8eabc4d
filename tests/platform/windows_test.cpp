// What Windows does in its own way.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/files/output_file.hpp"
#include "platform/new_file.hpp"
#include "support/scratch.hpp"

namespace accrue {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Stresses misbehave.exe, from a folder whose name has Korean and a space.
class WindowsRunning : public testing::Test {
 protected:
  test::Outcome run(const std::string& fault, const std::string& command) {
    const std::string name =
        scratch.path().parent_path().parent_path().filename().string() + ".exe";
    const test::Outcome outcome =
        scratch.run(fmt::format("mkdir -p '내 풀이' tmp; cp '{}/tests/misbehave.exe' '내 풀이/{}'\n"
                                "export FAULT={} solution='내 풀이/{}'\n{}",
                                ACCRUE_BINARY_DIR, name, fault, name, command));
    // Wine takes a moment to end a process.
    const std::string is_gone = fmt::format("! pgrep -f '{}$|^misbehave sleep' >/dev/null", name);
    EXPECT_EQ(
        scratch.run("for _ in {1..50}; do " + is_gone + " && exit; sleep 0.1; done; exit 1").status,
        0);
    return outcome;
  }

  std::string stress(const std::string& fault, const std::string& options = "--time-limit 20") {
    return run(fault, "accrue practice stress sums \"$solution\" --json --cases 3 " + options).out;
  }

  test::Scratch scratch;
};

TEST_F(WindowsRunning, PassesARightSolutionAndShrinksAWrongOne) {
  EXPECT_THAT(stress("none"), HasSubstr("passed"));
  EXPECT_THAT(stress("wrong"),
              AllOf(HasSubstr(R"("verdict":"wrong answer")"), HasSubstr(R"("input":"1 1\n)")));
}

TEST_F(WindowsRunning, KeepsToItsLimits) {
  EXPECT_THAT(stress("sleep", "--time-limit 0.2"), HasSubstr(R"("verdict":"time limit")"));
  EXPECT_THAT(stress("flood"), HasSubstr("output limit"));
  EXPECT_THAT(stress("hoard", "--time-limit 20 --memory-limit 64"),
              HasSubstr(R"("verdict":"memory limit")"));
}

TEST_F(WindowsRunning, NamesACrash) {
  EXPECT_THAT(stress("status"), AllOf(HasSubstr(R"("verdict":"crash")"), HasSubstr("status 3")));
  EXPECT_THAT(stress("crash"), HasSubstr("Segmentation fault"));
}

TEST_F(WindowsRunning, LeavesNoProcessHoweverAccrueEnds) {
  EXPECT_THAT(stress("orphan"), HasSubstr("passed"));
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"KILL", 137}}) {
    const test::Outcome outcome = run("orphan-and-sleep", fmt::format(R"(
        rm started; set -m
        accrue practice stress sums "$solution" --time-limit 500 &
        until [[ -e started ]]; do sleep 0.01; done
        kill -{} $!; wait $!)",
                                                                      signal));
    EXPECT_EQ(outcome.status, status);
  }
}

TEST(WindowsConsole, CtrlCSavesACheckpoint) {
  test::Scratch scratch;
  const test::Outcome outcome = scratch.run(R"(
      set -m; accrue life search --rule Bosco --soups 1000000000 --checkpoint c &
      until compgen -G '.accrue-*-lock'; do sleep 0.01; done; sleep 1
      kill -INT $!; wait $!)");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.err, HasSubstr("saved the work"));
  EXPECT_THAT(scratch.list(), ElementsAre("c"));
}

TEST(WindowsConsole, ReadsWhatIsTypedUpToCtrlZ) {
  const test::Outcome outcome = test::Scratch().run(R"(
      (sleep 2; printf '4\r'; sleep 0.5; printf '\032\r'; sleep 1) |
        script --quiet --command 'stty cols 80 rows 24 susp undef; accrue solve trominoes' /dev/null)");
  EXPECT_THAT(outcome.out, HasSubstr("23\r"));
}

TEST(WindowsFiles, TakeKoreanNamesAndPassEveryByte) {
  test::Scratch scratch;
  const test::Outcome outcome = scratch.run(R"(
      mkdir '새 폴더'; printf '가나\r\n\032다가' >'새 폴더/𝄞글.txt'
      accrue count index '새 폴더/𝄞글.txt' -o '새 폴더/색인.acx' >/dev/null
      ls '새 폴더'; accrue solve trominoes <<<3; accrue solve trominoes 없음)");
  EXPECT_THAT(outcome.out, testing::EndsWith("\n10\n"));
  EXPECT_THAT(outcome.out, HasSubstr("색인.acx\n"));
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("6 chars"), HasSubstr("cannot open 없음: No such file")));
}

TEST(WindowsFiles, AreSparedWhenTheCommandPromptRedirectsThem) {
  test::Scratch scratch;
  const std::string genome = ">c\nACGT\n";
  scratch.write("g", genome);
  for (const std::string command : {"count bases - -o g <g", "count islands g >>g"}) {
    scratch.write("run.bat", "\"Z:" ACCRUE_BINARY_DIR "/accrue.exe\" " + command + "\r\n");
    EXPECT_THAT(scratch.run("wine cmd /c run.bat").err, HasSubstr("accrue: ")) << command;
    EXPECT_EQ(scratch.read("g"), genome) << command;
  }
}

TEST(WindowsFiles, AreOneWhateverTheCaseOfTheirNames) {
  test::Scratch scratch;
  EXPECT_TRUE(platform::is_same_file(scratch.write("old", ""), scratch.path("OLD")));
  EXPECT_TRUE(platform::is_same_file(scratch.path("new"), scratch.path("NEW")));
  EXPECT_FALSE(platform::is_same_file(scratch.path("new"), scratch.path("OLD")));
}

TEST(WindowsFiles, AreReadOnFromWhereAReadStopped) {
  test::Scratch scratch;
  auto file = platform::File::open_to_read(scratch.write("f", "abcdef"), "f");
  std::string two(2, ' ');
  file.read(two);
  file.read_at(4, two);
  file.read(two);
  EXPECT_EQ(two, "cd");
}

TEST(WindowsFiles, ClearWhatADeadWriterLeftButNotWhatALiveOneHolds) {
  test::Scratch scratch;
  io::OutputFile live(scratch.path("f"));
  // 76d32be0 is the CRC-32 of "f".
  scratch.write(".accrue-76d32be0-1", "dead");
  io::OutputFile(scratch.path("f")).commit();
  EXPECT_THAT(scratch.list(), ElementsAre(".accrue-76d32be0-0", "f"));
  live.commit();
  EXPECT_THAT(scratch.list(), ElementsAre("f"));
}

TEST(WindowsFiles, HaveOneLockAtATime) {
  const test::Scratch scratch;
  {
    const platform::FileLock first(scratch.path("f"));
    EXPECT_TRUE(first.is_held());
    EXPECT_FALSE(platform::FileLock(scratch.path("f")).is_held());
  }
  EXPECT_THAT(scratch.list(), testing::IsEmpty());
}

}  // namespace
}  // namespace accrue
