#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue::practice {
namespace {

using testing::HasSubstr;

/// The problem is to print the greatest of N numbers, and `bad` forgets that it may be negative.
class OwnFolder : public testing::Test {
 protected:
  OwnFolder() {
    scratch.run("mkdir -p p/test");
    script("p/reference", "read n; tr ' ' '\\n' | sort -n | tail -n 1");
    script("p/generator",
           "RANDOM=$1; echo $(($2 + 3)); for ((i = -3; i < $2; i++)); do a+=($((-1 - RANDOM % "
           "90))); done; echo ${a[*]}");
    script("bad", "echo 0");
  }

  void script(const std::string& name, const std::string& body) {
    permissions(scratch.write(name, "#!/bin/bash\n" + body + '\n'),
                std::filesystem::perms::owner_all);
  }

  test::Outcome stress(const std::string& solution) {
    return scratch.run("accrue practice stress ./p " + solution + " --json --cases 6");
  }

  test::Scratch scratch;
};

TEST_F(OwnFolder, ShrinksByLinesAndNumbersWhereThereIsAValidator) {
  EXPECT_EQ(stress("p/reference").status, 0);
  EXPECT_THAT(stress("bad").out, HasSubstr(R"("input":"4\n)"));
  script("p/validator", "read n; read -a a; ((n > 0 && n == ${#a[@]}))");
  EXPECT_THAT(stress("bad").out, HasSubstr(R"("input":"1\n-1\n")"));
}

TEST_F(OwnFolder, RunsStoredCasesAndAsksTheChecker) {
  scratch.write("p/test/a.in", "1\n7\n");
  script("p/checker", "(($(<$2) >= $(<$3)))");
  EXPECT_THAT(stress("bad").out, HasSubstr(R"("family":"./p/test/a.in")"));
  scratch.run("rm p/test/a.in");
  EXPECT_EQ(stress("bad").status, 0);
}

TEST_F(OwnFolder, GetsConditionsAndSingleRuns) {
  script("p/generator", "RANDOM=$1; echo 2; echo $((RANDOM % 19 - 12)) $((RANDOM % 19 - 12))");
  script("bad", "read n; read a b; m=$((a > b ? a : b)); echo $((m > 0 ? m : 0))");
  EXPECT_THAT(scratch.run("accrue practice stress ./p bad").out,
              HasSubstr("only when the right answer is negative"));
  EXPECT_THAT(scratch.run("printf '2\\n4 9' | accrue practice run ./p bad").out,
              HasSubstr("Your output\n\n    9\n"));
}

TEST_F(OwnFolder, AFaultInItIsNeverAVerdict) {
  for (const auto& [file, text] :
       std::vector<std::pair<std::string, std::string>>{{"reference.py", "1 // 0"},
                                                        {"reference.py", "def ("},
                                                        {"generator.py", "exit(3)"},
                                                        {"generator.py", ""},
                                                        {"validator.py", "exit(1)"},
                                                        {"checker.py", "exit(3)"},
                                                        {"checker.py", "exit(1)"},
                                                        {"checker.py", "1 // 0"}}) {
    scratch.write("p/" + file, text);
    const auto outcome = stress("bad");
    EXPECT_EQ(outcome.status, 2) << file << ": " << text;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("p/" + file));
    scratch.run("rm p/" + file);
  }
  scratch.run("rm p/generator");
  EXPECT_THAT(stress("bad").err, HasSubstr("p/generator.*"));
}

}  // namespace

}  // namespace accrue::practice
