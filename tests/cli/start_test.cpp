// What the program loads, and when.

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <algorithm>
#include <filesystem>

#include "accrue/execution.hpp"
#include "support/scratch.hpp"

namespace accrue {
namespace {

using testing::HasSubstr;

class Start : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(ACCRUE_BINARY_DIR "/delay_load_stubs.cpp"))
      GTEST_SKIP() << "this build loads every library as it starts";
  }

  test::Scratch scratch_;
};

TEST_F(Start, LoadsOnlyTheLibrariesThatACommandCalls) {
  const auto loaded_by = [&](const std::string& command) {
    const auto outcome = scratch_.run("LD_DEBUG=files accrue " + command);
    EXPECT_EQ(outcome.status, 0) << command;
    return outcome.err;
  };
  for (const char* command : {"info", "tile count --tiles domino --board 4x4",
                              "solve life " ACCRUE_SOURCE_DIR "/examples/life.in",
                              "life run " ACCRUE_SOURCE_DIR "/examples/glider.rle -g 4"}) {
    EXPECT_THAT(loaded_by(command),
                testing::Not(testing::ContainsRegex("file=lib(flint|gmp|hwy|archive|png)")));
  }
  EXPECT_THAT(loaded_by("tile recurrence --tiles domino --board 2xn"), HasSubstr("file=libflint"));
}

TEST_F(Start, ADamagedLibraryIsAnErrorOfTheCommandsThatNeedIt) {
  const auto outcome = scratch_.run(R"(
    echo damaged >$(grep -om1 'libflint[^"]*' ')" ACCRUE_BINARY_DIR R"(/delay_load_stubs.cpp')
    export LD_LIBRARY_PATH=$PWD
    accrue --version && accrue tile recurrence --tiles domino --board 2xn)");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, HasSubstr("accrue "));
  EXPECT_THAT(outcome.err, testing::MatchesRegex("accrue: cannot load .*libflint.*"));
}

TEST(SimdTargets, AgreeWithHighwayOnThisProcessor) {
  const auto has = [](const char* name) { return std::ranges::count(simd_targets(), name) > 0; };
  const std::int64_t supported = hwy::SupportedTargets();
  // A build may leave targets out, but one that has several has AVX2.
  if (simd_targets().size() > 1) {
    EXPECT_EQ(has("avx2"), (supported & HWY_AVX2) != 0);
  }
  EXPECT_LE(has("sse4"), (supported & HWY_SSE4) != 0);
  EXPECT_LE(has("avx512"), (supported & HWY_AVX3) != 0);
  EXPECT_LE(has("avx512-popcnt"), (supported & HWY_AVX3_DL) != 0);
}

}  // namespace
}  // namespace accrue
