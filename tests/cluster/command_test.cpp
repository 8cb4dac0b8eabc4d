#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

using testing::HasSubstr;

constexpr std::string_view kCount = "accrue tile count --tiles trominoes --board 12x15";
constexpr std::string_view kSearch = "accrue life search --rule Bosco --root kill --soups 600 -o -";

/// Starts `job`, and signals it `pause` seconds after it has next saved, unless it has ended.
std::string stopped(std::string_view job, std::string_view signal, double pause) {
  return fmt::format(
      "before=$(cksum <c 2>&1); {} --checkpoint c --checkpoint-every 0 >out & "
      "while kill -0 $! 2>/dev/null && [[ $(cksum <c 2>&1) == \"$before\" ]]; do :; done "
      "2>/dev/null; "
      "sleep {}; kill -{} $! 2>/dev/null; wait $!",
      job, pause, signal);
}

// With no time between saves, most of these kills come in the middle of one.
TEST(CheckpointCommand, AJobGoesOnAfterBeingKilledAtAnyMoment) {
  for (const std::string_view job : {kCount, kSearch}) {
    test::Scratch scratch;
    int kills = 0;
    while (kills < 12 &&
           scratch.run(stopped(job, kills % 4 == 3 ? "TERM" : "KILL", 0.003 * kills)).status >
               128) {
      ++kills;
    }
    EXPECT_GT(kills, 1) << job;
    EXPECT_EQ(scratch.run(fmt::format("{} --checkpoint c", job)).out, scratch.run(job).out);
    EXPECT_THAT(scratch.list(), testing::ElementsAre("out"));
  }
}

TEST(CheckpointCommand, SigtermSavesAtOnce) {
  test::Scratch scratch;
  // It would take days, and does not save of its own accord for ten minutes.
  const std::string job = "accrue life search --rule Bosco --soups 1000000000";
  ASSERT_EQ(scratch.run(stopped(job, "KILL", 0)).status, 128 + 9);
  const std::string before = scratch.read("c");
  EXPECT_EQ(scratch
                .run(job + " --checkpoint c 2>err & until [[ -s err ]]; do sleep 0.01; done; sleep "
                           "1; kill $!; wait $!")
                .status,
            128 + 15);
  EXPECT_NE(scratch.read("c"), before);
}

TEST(CheckpointCommand, IsRefusedToASecondJobOnlyWhileTheFirstLives) {
  test::Scratch scratch;
  const std::string second = "accrue tile count --tiles domino --board 2x2 --checkpoint c";
  const auto outcome = scratch.run(
      "accrue life search --rule Bosco --soups 1000000000 --threads 1 --checkpoint c & "
      "until grep -q \"FLOCK .* $! \" /proc/locks; do sleep 0.01; done; " +
      second + "; kill -KILL $!; wait; " + second);
  EXPECT_THAT(outcome.err, HasSubstr("in use by a job"));
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(scratch.list(), testing::IsEmpty());
}

TEST(CheckpointCommand, TermsThatStopShortAreKept) {
  test::Scratch scratch;
  const auto outcome = scratch.run(
      "accrue tile terms --tiles trominoes --board nxn --to 30 --max-memory 20M -o b.txt");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("saved the terms up to"));
  EXPECT_THAT(scratch.read("b.txt"), HasSubstr("\n6 80092\n"));
}

TEST(CheckpointCommand, AFullDiskCostsOnlyTheNewCheckpoint) {
  test::Scratch scratch;
  const std::string expected = scratch.run(kCount).out;
  // Only the first checkpoints are small enough. The result has nowhere to go, so the last stays.
  const std::string cramped =
      fmt::format("ulimit -f 64; {} --checkpoint c --checkpoint-every 0", kCount);
  const auto lost = scratch.run("(" + cramped + " >/dev/full) 2>&1 | sed -n '1p;$p'");
  EXPECT_THAT(lost.out, HasSubstr("the job goes on without this checkpoint"));
  EXPECT_THAT(lost.out, HasSubstr("No space left"));
  EXPECT_THAT(scratch.list(), testing::ElementsAre("c"));
  EXPECT_EQ(scratch.run(fmt::format("{} --checkpoint c", kCount)).out, expected);
}

TEST(CheckpointCommand, RefusesAnotherJobAndBadUsage) {
  test::Scratch scratch;
  scratch.run(
      "accrue tile count --tiles L3,I3 --board 6x6 --checkpoint c --checkpoint-every 0 >/dev/full");
  const std::string saved = scratch.read("c");
  for (const std::string other :
       {"--tiles L3 --board 6x6", "--tiles L3,I3 --board 6x9", "--tiles L3,I3 --board 6x6 --mod 7",
        "--tiles L3,I3 --board 6x6 --wrap torus", "--tiles L3,I3 --board 6x6 --by L3"}) {
    EXPECT_THAT(scratch.run("accrue tile count --checkpoint c " + other).err,
                HasSubstr("another job"))
        << other;
  }
  for (const std::string words :
       {"--checkpoint .", "--checkpoint missing/c", "--checkpoint -", "--checkpoint-every 5",
        "--checkpoint d --checkpoint-every soon", "--checkpoint d -o d"}) {
    EXPECT_EQ(scratch.run("accrue life search --soups 1 " + words).status, 2) << words;
  }
  EXPECT_EQ(scratch.read("c"), saved);
  EXPECT_EQ(scratch.run("accrue tile count --tiles l3,1x3 --board '6 x 6' --checkpoint c").out,
            "80092\n");
}

}  // namespace
}  // namespace accrue
