#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

/// Open MPI 4 or 5 is told to stay on this machine, however few cores it has.
constexpr std::string_view kLauncher =
    "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1 "
    "OMPI_MCA_btl=self,vader PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe timeout "
    "120 " ACCRUE_MPIEXEC;

std::string on_ranks(int ranks, std::string_view words) {
  return fmt::format("{} -n {} accrue-mpi {}", kLauncher, ranks, words);
}

TEST(Mpi, PrintsWhatOneProcessDoes) {
  test::Scratch scratch;
  int ranks = 0;
  for (const std::string words :
       {"tile count --tiles domino --board 20x20",
        "tile count --tiles trominoes --board 9x9 --by L3 --up-to-symmetry",
        "life search --rule Bosco --soups 300 -o -", "tile count --tiles tetrominoes --board 8x40",
        "tile terms --tiles domino --height 2 --to 5",
        "tile count --tiles L3 --board 6x9 --mod 97"}) {
    const auto outcome = scratch.run(on_ranks(1 + ranks++ % 4, words));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, scratch.run("accrue " + words).out);
  }
}

TEST(Mpi, GoesOnFromTheCheckpointOfOneProcessAndBack) {
  test::Scratch scratch;
  const std::string job = "tile count --tiles trominoes --board 9x9 --checkpoint c";
  const std::string expected = scratch.run("accrue " + job).out;
  // A run that cannot print its result leaves its last checkpoint.
  scratch.run("ulimit -f 8; accrue " + job + " --checkpoint-every 0 --quiet >/dev/full");
  const auto resumed = scratch.run(on_ranks(3, job));
  EXPECT_EQ(resumed.out, expected);
  EXPECT_THAT(resumed.err, testing::StartsWith("accrue: going on from \"c\"\n"));
  scratch.run("rm c");

  scratch.run(fmt::format("{} -n 2 bash -c 'exec accrue-mpi {} --checkpoint-every 0 >/dev/full'",
                          kLauncher, job));
  const auto alone = scratch.run("accrue " + job);
  EXPECT_EQ(alone.out, expected);
  EXPECT_EQ(alone.err, "accrue: going on from \"c\"\n");
}

TEST(Mpi, KeepsTheCheckpointUnlessTheResultWentToAFile) {
  test::Scratch scratch;
  const std::string job = "tile count --tiles domino --board 8x8 --checkpoint c";
  scratch.run(on_ranks(2, job) + " >/dev/full");
  EXPECT_THAT(scratch.read("c"), testing::HasSubstr("12988816\n"));
  EXPECT_EQ(scratch.run(on_ranks(3, job + " -o n")).status, 0);
  EXPECT_EQ(scratch.read("n"), "12988816\n");
  EXPECT_THAT(scratch.list(), testing::ElementsAre("n"));
}

TEST(Mpi, SavesAndStopsAtItsTimeLimit) {
  test::Scratch scratch;
  const auto outcome = scratch.run(
      on_ranks(2, "life search --rule Bosco --soups 1000000000 --checkpoint c --time-limit 0.5"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("accrue: stopped before the end\n"));
  EXPECT_THAT(outcome.err, testing::HasSubstr("saved the work to \"c\""));
  EXPECT_THAT(scratch.read("c"), testing::StartsWith("ACCRUECK"));
}

TEST(Mpi, AFailureOnSomeRanksEndsTheJobWithOneMessage) {
  test::Scratch scratch;
  scratch.write("damaged", "ACCRUECK");
  const std::string job = "tile count --tiles trominoes --board 12x12";
  const auto more_from_rank = [&](int rank, std::string_view more) {
    return fmt::format(
        "{} -n 3 bash -c 'exec accrue-mpi {} $( ((OMPI_COMM_WORLD_RANK < {})) || echo {})'",
        kLauncher, job, rank, more);
  };
  for (const std::string& command :
       {on_ranks(3, "tile count --tiles nothing --board 2x2"),
        on_ranks(3, job + " --checkpoint damaged"), more_from_rank(1, "--max-memory 100K"),
        more_from_rank(2, "--mod 7")}) {
    const auto outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    scratch.write("said", outcome.err);  // The launcher adds a notice of its own.
    EXPECT_EQ(scratch.run("grep -c '^accrue: ' said").out, "1\n") << command;
  }
}

TEST(Mpi, IsNeverLoadedByTheOrdinaryProgram) {
  test::Scratch scratch;
  EXPECT_EQ(scratch.run("ldd $(command -v accrue) | grep -c libmpi").out, "0\n");
  EXPECT_NE(scratch.run("ldd $(command -v accrue-mpi) | grep -c libmpi").out, "0\n");
}

}  // namespace
}  // namespace accrue
