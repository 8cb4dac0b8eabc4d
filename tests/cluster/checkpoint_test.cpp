#include <gmock/gmock.h>

#include "accrue/life/search.hpp"
#include "cluster/thread_team.hpp"
#include "io/files/long_job.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/puzzles.hpp"
#include "support/scratch.hpp"
#include "tile/count_board.hpp"
#include "tile/job_name.hpp"
#include "tile/sweep/narrow_sweep.hpp"

namespace accrue::cluster {
namespace {

/// Runs `work(team, checkpoint, execution)` again and again, each time on another number of ranks,
/// one of which is told to stop after at most `most_reports` of `task`. Returns how many runs that
/// took.
int run_by_fits_and_starts(std::string_view task, int most_reports, io::Seconds interval,
                           const auto& work) {
  const test::Scratch scratch;
  runtime::Random random(1);
  std::atomic<bool> is_done = false;
  int runs = 0;
  for (; !is_done && runs < 500; ++runs) {
    const int reports = random.between(2, most_reports);
    test::ThreadTeam::run(random.between(1U, 4U), [&](Team& team) {
      std::atomic<bool> cancel = false;
      int left = team.rank() + 1 == team.size() ? reports : -1;
      const auto count_down = [&](const Progress& progress) {
        if (progress.task.ends_with(task) && --left == 0) cancel = true;
      };
      const Execution execution{.threads = 1, .on_progress = count_down, .cancel = &cancel};
      io::Checkpoint checkpoint(scratch.path("saved"), "a job", interval, team, execution);
      try {
        work(team, checkpoint, execution);
        is_done = true;
      } catch (const Cancelled&) {
        return;
      }
    });
  }
  EXPECT_TRUE(is_done) << "no run got further than the last";
  return runs;
}

TEST(Checkpoints, CarryACountOverAnyNumberOfRanks) {
  const tile::Cover cover({tile::TileSet::parse("#:colours=3,L3"), tile::Board::rectangle(5, 16)});
  tile::Job alone = tile::tiling_job({});
  const auto plan = tile::narrowest_plan(cover, nullptr, alone);
  const tile::Integer exact = tile::count_tilings(*plan, {}, alone);
  for (const bool is_narrow : {false, true}) {
    const int runs = run_by_fits_and_starts(
        is_narrow ? ": cell" : "counting cell", 30, io::Seconds(600),
        [&](Team& team, io::Checkpoint& checkpoint, const Execution& execution) {
          tile::Job job = tile::tiling_job(execution);
          job.join(team, &checkpoint);
          EXPECT_EQ(is_narrow ? tile::count_narrowly({*plan, tile::kNarrowBytes, job}, {}, job)
                              : tile::count_tilings(*plan, {}, job),
                    exact);
        });
    EXPECT_GT(runs, is_narrow ? 15 : 3);
  }
}

TEST(Checkpoints, CarryAPackingPuzzleOverAnyNumberOfRanks) {
  const tile::Puzzle puzzle{tile::TileSet::parse("pentominoes:once"),
                            tile::Board::box(3, 4, 5),
                            {.up_to_symmetry = true}};
  const int runs = run_by_fits_and_starts(
      "partial tiling", 3, io::Seconds(600),
      [&](Team& team, io::Checkpoint& checkpoint, const Execution& execution) {
        tile::Job job = tile::tiling_job(execution);
        job.join(team, &checkpoint);
        EXPECT_EQ(tile::count_board(puzzle, {}, job), 3940);
      });
  EXPECT_GT(runs, 1);
}

TEST(Checkpoints, CarryASearchOverAnyNumberOfRanks) {
  const life::Search plan{.first = 3, .soups = 120};
  life::Census expected;
  life::search(plan, expected);
  test::Scratch scratch;
  std::atomic<bool> is_done = false;
  unsigned runs = 0;
  // With no time between saves each rank runs one soup, and is then told to stop.
  for (; !is_done; ++runs) {
    test::ThreadTeam::run(1 + runs % 4, [&](Team& team) {
      std::atomic<bool> cancel = false;
      const auto stop = [&](const Progress& progress) {
        cancel = progress.total == plan.soups && progress.done > 20 + 10 * runs;
      };
      const Execution execution{.threads = 1, .on_progress = stop, .cancel = &cancel};
      const LongRun run{.checkpoint = scratch.path("saved"),
                        .checkpoint_every = io::Seconds(runs % 3 == 0 ? 0 : 600),
                        .team = &team};
      life::Census census;
      try {
        life::search(plan, census, run, execution);
      } catch (const Cancelled&) {
        return;
      }
      EXPECT_TRUE(team.rank() > 0 || census == expected);
      is_done = true;
    });
  }
  EXPECT_GT(runs, 4U);
}

/// Opens a copy of a file that was saved in the middle of `job`, by the first release to have them.
std::unique_ptr<io::Checkpoint> of_version_one(std::string_view name, std::string job,
                                               const test::Scratch& scratch) {
  std::filesystem::copy(std::filesystem::path(ACCRUE_SOURCE_DIR "/tests/cluster/version1") / name,
                        scratch.path(name));
  return std::make_unique<io::Checkpoint>(scratch.path(name), std::move(job), io::Seconds(600),
                                          runtime::no_team(), Execution());
}

TEST(Checkpoints, OfVersionOneCarryOnACount) {
  const test::Scratch scratch;
  const tile::Puzzle puzzle{tile::TileSet::parse("trominoes"), tile::Board::rectangle(6, 24)};
  const tile::Integer exact = tile::count_puzzle(puzzle);
  for (const tile::Modulus modulus : {tile::Modulus(), tile::Modulus(1'000'003)}) {
    const auto checkpoint = of_version_one(modulus ? "modular.ckpt" : "exact.ckpt",
                                           tile::name_of_count(puzzle, "", modulus), scratch);
    const auto watch = [](const Progress& progress) {
      EXPECT_TRUE(progress.task != "counting cell" || progress.done > 0) << "it started afresh";
    };
    tile::Job job = tile::tiling_job({.on_progress = watch});
    job.join(runtime::no_team(), checkpoint.get());
    EXPECT_EQ(tile::count_board(puzzle, modulus, job), modulus ? exact.modulo(*modulus) : exact);
  }
}

TEST(Checkpoints, OfVersionOneCarryOnACountByTheMethodThatBeganIt) {
  const auto carry_on = [](const char* name, const tile::Puzzle& puzzle, std::string_view task) {
    const test::Scratch scratch;
    const auto checkpoint = of_version_one(name, tile::name_of_count(puzzle, "", {}), scratch);
    std::optional<std::uint64_t> done_at_start;
    const auto watch = [&](const Progress& progress) {
      if (progress.task == task && !done_at_start) done_at_start = progress.done;
    };
    tile::Job job = tile::tiling_job({.on_progress = watch});
    job.join(runtime::no_team(), checkpoint.get());
    EXPECT_EQ(tile::count_board(puzzle, {}, job), tile::count_puzzle(puzzle));
    EXPECT_GT(done_at_start, 0U) << name;
  };
  // Each would otherwise be counted by the other method.
  carry_on("swept.ckpt", {tile::TileSet::parse("pentominoes:once"), tile::Board::rectangle(5, 12)},
           "counting cell");
  carry_on("searched.ckpt", {tile::TileSet::parse("domino"), tile::Board::rectangle(2, 110)},
           "searching: partial tiling");
}

TEST(Checkpoints, OfVersionOneCarryOnASearch) {
  const test::Scratch scratch;
  std::filesystem::copy(ACCRUE_SOURCE_DIR "/tests/cluster/version1/search.ckpt",
                        scratch.path("saved"));
  const life::Search plan{.root = "kept", .soups = 400};
  const auto watch = [](const Progress& progress) {
    EXPECT_GT(progress.done, 16U) << "it started afresh";
  };
  life::Census expected;
  life::search(plan, expected);
  life::Census census;
  life::search(plan, census, {.checkpoint = scratch.path("saved")}, {.on_progress = watch});
  EXPECT_TRUE(census == expected);
}

TEST(Checkpoints, OfASearchHoldOnlyItsOwnSoups) {
  const test::Scratch scratch;
  const LongRun run{.checkpoint = scratch.path("saved")};
  const life::Search later{.first = 10, .soups = 30};
  life::Census both;
  life::search({.soups = 10}, both);
  life::search(later, both, run);
  EXPECT_EQ(both.soups, 40U);
  life::Census saved;
  life::search(later, saved, run);
  life::search({.soups = 10}, saved);
  EXPECT_TRUE(saved == both);
}

TEST(Checkpoints, AreRefusedIfAnyByteIsChangedOrMissing) {
  test::Scratch scratch;
  const auto open = [&](const char* job) {
    return io::Checkpoint(scratch.path("saved"), job, io::Seconds(0), runtime::no_team(), {})
        .resumed()
        .words;
  };
  {
    io::Checkpoint first(scratch.path("saved"), "mine", io::Seconds(0), runtime::no_team(), {});
    EXPECT_REFUSED(open("mine"), InputError, "in use by a job");
    first.note("done", {1, 2});
    first.offer({"stage", {3}}, std::as_bytes(std::span("array")));
    EXPECT_REFUSED(open("mine"), InputError, "in use by a job");
  }
  EXPECT_THAT(open("mine"), testing::ElementsAre(3));
  EXPECT_REFUSED(open("yours"), InputError, "another job, and has been left alone: mine");

  const std::string whole = scratch.read("saved");
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 0x10;
    for (const std::string& bytes : {changed, whole.substr(0, at), whole + changed.substr(at)}) {
      scratch.write("saved", bytes);
      EXPECT_REFUSED(open("mine"), InputError, "left alone");
      EXPECT_EQ(scratch.read("saved"), bytes);
    }
  }
}

}  // namespace
}  // namespace accrue::cluster
