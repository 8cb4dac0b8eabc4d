#include <gmock/gmock.h>

#include "accrue/execution.hpp"
#include "support/scratch.hpp"

namespace accrue {
namespace {

using testing::HasSubstr;

TEST(Usage, BadUsageIsOneLineAndExitTwo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "give a command"},
      {"frobnicate", "\"frobnicate\" is no command"},
      {"info --frobnicate", "--frobnicate"},
      {"info --threads 0", "--threads takes a whole number from 1"},
      {"info --threads", "--threads"},
      {"info --simd mmx", "no SIMD target \"mmx\""},
      {"info --max-memory lots", "--max-memory takes a size"},
      {"info >/dev/full", "cannot write standard output"},
  };
  for (const auto& [words, message] : cases) {
    const auto outcome = test::Scratch().run("accrue " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, testing::MatchesRegex("accrue: [^\n]*\n"));
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Usage, CommonOptionsWorkBeforeAndAfterTheCommand) {
  const auto outcome =
      test::Scratch().run("accrue --threads 1 info --json --simd portable --max-memory 1.5KiB");
  EXPECT_THAT(outcome.out, HasSubstr(R"("threads":1,"simd":"portable")"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("max_memory":1536)"));
}

TEST(Usage, ChoicesAreTakenInAnyCase) {
  EXPECT_EQ(test::Scratch().run("accrue tile count --tiles domino --board 2x2 --wrap TORUS").out,
            "8\n");
}

TEST(Usage, AWholeNumberMayHaveAnExponent) {
  test::Scratch scratch;
  const std::string identity = "accrue recurrence nth --signature 2,-1 --initial 0,1 -n ";
  EXPECT_EQ(scratch.run(identity + "18E18+5").out, "18000000000000000005\n");
  EXPECT_EQ(scratch.run(identity + "1e18 --mod 1e9+7").out, "49\n");
  for (const char* typed : {"''", "e5", "1e", "1e-3", "1e+3", "1.5e3", "1e3+", "1e3+1+1", "2e19",
                            "1e19+9999999999999999999"})
    EXPECT_THAT(scratch.run(identity + typed).err, HasSubstr("takes a whole number")) << typed;
}

TEST(Usage, EveryCommandTakesAnOutput) {
  const auto outcome = test::Scratch().run(R"(
    visit() {
      local below=$("$@" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p')
      [[ $below ]] || { "$@" --help | grep -q -e '-o,.* --output' && echo has || echo "$* lacks it"; }
      for name in $below; do visit "$@" "$name"; done
    }
    visit accrue)");
  EXPECT_THAT(outcome.out, testing::MatchesRegex("(has\n){30,}"));
}

TEST(Usage, ASummaryIsJsonIfItsOptionOrItsFileSaysSo) {
  test::Scratch scratch;
  const std::string count = "accrue tile count --tiles monomino,domino --board 1x2";
  EXPECT_EQ(scratch.run(count + " --json").out, "{\"count\":\"2\"}\n");
  EXPECT_EQ(scratch.run(count + " --by domino -o n.json.gz && zcat n.json.gz").out,
            "{\"counts\":{\"0\":\"1\",\"1\":\"1\"}}\n");
  EXPECT_EQ(scratch.run("accrue recurrence nth --signature 2 --initial 1 -n 64 --json").out,
            "{\"term\":\"18446744073709551616\"}\n");
  EXPECT_EQ(scratch.run("echo 3 | accrue practice validate trominoes --json").out,
            "{\"valid\":true,\"fault\":null}\n");
  EXPECT_EQ(scratch.run("accrue tile find --tiles L3 --board 2x2 -o none.svg").status, 1);
  EXPECT_THAT(scratch.list(), testing::ElementsAre("n.json.gz"));
}

TEST(Usage, TheLastSimdTargetIsPortable) { EXPECT_EQ(simd_targets().back(), "portable"); }

}  // namespace
}  // namespace accrue
