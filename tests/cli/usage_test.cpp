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

TEST(Usage, TheLastSimdTargetIsPortable) { EXPECT_EQ(simd_targets().back(), "portable"); }

}  // namespace
}  // namespace accrue
