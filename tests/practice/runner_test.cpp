// The runner forks, so it is tested through the program.

#include "practice/judge/runner.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Only Linux's own calls find a process that has left its group.
const std::string kStraying = ACCRUE_FINDS_STRAYS ? "setsid sleep 600" : "sleep 600";

/// Stresses a script, which notes in `pids` the processes that it starts.
class Running : public testing::Test {
 protected:
  std::string stress_script(const std::string& script, const std::string& options = "") {
    return run(script, "accrue practice stress trominoes s --json --cases 1 " + options).out;
  }

  test::Outcome run(const std::string& script, const std::string& command) {
    scratch_.write("s", "#!/bin/bash\necho $$ >>pids\n" + script + '\n');
    auto outcome = scratch_.run("chmod +x s; mkdir -p tmp; export TMPDIR=$PWD/tmp\n" + command);
    // Without Linux's calls a killed orphan is not ours to wait for, and lingers as a zombie.
    const std::string left = ACCRUE_FINDS_STRAYS
                                 ? "ls -d /proc/$p"
                                 : "sleep 0.1; grep -s '^State:.[^Z]' /proc/$p/status";
    EXPECT_EQ(scratch_.run("ls -A tmp; for p in $(<pids); do " + left + "; done").out, "");
    return outcome;
  }

 private:
  test::Scratch scratch_;
};

TEST_F(Running, EndlessWorkAndEndlessSleepPassTheTimeLimit) {
  for (const char* script : {"while :; do :; done", "sleep 600", "(while :; do :; done); echo 1"}) {
    EXPECT_THAT(stress_script(script, "--time-limit 0.2"), HasSubstr(R"("verdict":"time limit")"));
  }
}

TEST_F(Running, EndlessOutputIsStopped) {
  for (const char* script : {"yes", "yes >&2"}) {
    EXPECT_THAT(stress_script(script, "--time-limit 60"),
                AllOf(HasSubstr(R"("verdict":"wrong answer")"), HasSubstr("output limit")));
  }
}

TEST_F(Running, ARightAnswerDoesNotExcuseACrash) {
  EXPECT_THAT(stress_script("echo 1; echo oops >&2; exit 3"),
              AllOf(HasSubstr(R"("verdict":"crash")"), HasSubstr("status 3"), HasSubstr("oops")));
  EXPECT_THAT(stress_script("echo 1; kill -SEGV $$"), HasSubstr("signal 11"));
}

TEST_F(Running, WhiteSpaceCountsOnlyWhereAJudgeCountsIt) {
  EXPECT_THAT(stress_script(R"(printf '1 \t\r\n\r\n')"), HasSubstr("passed"));
  EXPECT_THAT(stress_script("printf 1"), HasSubstr("passed"));
  EXPECT_THAT(stress_script("echo ' 1'"), HasSubstr("Only the spaces or line breaks"));
}

TEST_F(Running, ChildrenAndTemporaryFilesGoWithTheSolution) {
  EXPECT_THAT(stress_script("sleep 600 & echo $! >>pids; " + kStraying +
                            " & echo $! >>pids\n"
                            "mktemp >&2; sleep 0.1; echo 1"),
              HasSubstr("passed"));
}

TEST(Runner, RemovesAFolderThatTheSolutionLocked) {
  // Root is never locked out.
  const auto as_a_user = [] {
    if (geteuid() == 0 && setuid(65534) != 0) std::_Exit(2);
    std::filesystem::path folder;
    {
      Runner runner({});
      folder = runner.folder();
      const Launch locking{{"/bin/sh", "-c", "mkdir -p a/b && touch a/b/c && chmod 0 a/b a ."},
                           folder};
      if (!runner.run(locking, "", {}).usage.succeeded()) std::_Exit(3);
    }
    std::_Exit(exists(folder) ? 1 : 0);
  };
  EXPECT_EXIT(as_a_user(), testing::ExitedWithCode(0), "");
}

TEST_F(Running, NothingIsLeftHoweverAccrueEnds) {
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}, {"KILL", 137}}) {
    // The pipe to cat stays open until the supervisor has cleared up.
    const auto outcome =
        run(kStraying + " & echo $! >>pids; touch ready; wait", fmt::format(R"(
        rm -f ready
        {{ accrue practice stress life s --time-limit 500 &
           until [[ -e ready ]]; do sleep 0.01; done
           kill -{} $!; wait $!; }} | cat)",
                                                                            signal));
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out, "");
  }
}

}  // namespace
}  // namespace accrue::practice
