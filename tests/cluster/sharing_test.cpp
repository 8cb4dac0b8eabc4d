#include <gmock/gmock.h>

#include "accrue/life/search.hpp"
#include "cluster/thread_team.hpp"
#include "support/every_execution.hpp"
#include "support/puzzles.hpp"
#include "tile/count_board.hpp"
#include "tile/puzzles.hpp"
#include "tile/random_puzzle.hpp"
#include "tile/sweep/narrow_sweep.hpp"

namespace accrue::cluster {
namespace {

using test::ThreadTeam;
using Sharing = test::EveryExecution;

TEST_P(Sharing, CountsWhatBacktrackingFinds) {
  runtime::Random random(18);
  std::uint64_t traded = 0;
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    const test::RandomPuzzle made(random);
    SCOPED_TRACE(made.description());
    naive::PuzzleSolver solver(made.twin);
    const auto tilings = solver.solve(2000);
    if (!tilings) continue;
    const auto expected =
        (made.rules.up_to_symmetry ? solver.up_to_symmetry(*tilings) : *tilings).size();
    traded += ThreadTeam::run(random.between(2U, 5U), [&](Team& team) {
      tile::Job job = tile::tiling_job(GetParam());
      job.join(team, nullptr);
      EXPECT_EQ(tile::count_board(made.puzzle(), {}, job), expected);
      EXPECT_EQ(tile::count_board(made.puzzle(), 1000, job, tile::Method::kSweep), expected % 1000);
      EXPECT_EQ(tile::count_board(made.puzzle(), {}, job, tile::Method::kSearch), expected);
    });
  }
  EXPECT_GT(traded, 1000U);
}

TEST_P(Sharing, CountsThatWidenAgreeWithBacktrackingAndWithNarrowOnes) {
  constexpr std::uint64_t kModulus = 1'000'000'000'000'000'003;
  runtime::Random random(5);
  const naive::Picture picture = test::random_picture(random, 30, 5, 1);
  const auto expected =
      naive::Tiler({{{"#"}}, {{"##"}}, {{"##", "#."}}}, picture).count_modulo(kModulus);
  const tile::Cover cover({tile::TileSet::parse("#,##,##/#."), test::board_from(picture)});
  ThreadTeam::run(3, [&](Team& team) {
    tile::Job job = tile::tiling_job(GetParam());
    job.join(team, nullptr);
    const auto plan = tile::narrowest_plan(cover, nullptr, job);
    const tile::Integer exact = tile::count_tilings(*plan, {}, job);
    EXPECT_GT(exact.bytes().size(), 16U);
    EXPECT_EQ(exact.modulo(kModulus), expected);
    EXPECT_EQ(tile::count_tilings(*plan, kModulus, job), expected);
    EXPECT_EQ(tile::count_narrowly({*plan, tile::kNarrowBytes, job}, {}, job), exact);
  });
}

ACCRUE_ON_EVERY_EXECUTION(Sharing);

TEST(Ranks, FitTogetherWhatOneCannot) {
  const tile::Puzzle puzzle{tile::TileSet::parse("trominoes"), tile::Board::rectangle(13, 15)};
  const Execution small{.max_memory = 4'000'000};
  EXPECT_THROW((void)tile::remainder_of(puzzle, 1'000'003, small), LimitError);
  const tile::Integer exact = tile::count_puzzle(puzzle);
  ThreadTeam::run(4, [&](Team& team) {
    tile::Job job = tile::tiling_job(small);
    job.join(team, nullptr);
    EXPECT_EQ(tile::count_board(puzzle, 1'000'003, job), exact.modulo(1'000'003));
  });
}

TEST(Ranks, ShareTheStacksOfASearch) {
  const tile::Puzzle puzzle{tile::TileSet::parse("pentominoes:once"), tile::Board::box(3, 4, 5)};
  const std::uint64_t traded = ThreadTeam::run(3, [&](Team& team) {
    tile::Job job = tile::tiling_job({.threads = 2});
    job.join(team, nullptr);
    EXPECT_EQ(tile::count_board(puzzle, {}, job), 8 * 3940);
  });
  EXPECT_GT(traded, 10'000U);
}

TEST(Ranks, AllTakeNarrowCountsIfOneHasNoRoomForWideOnes) {
  const tile::Puzzle puzzle{tile::TileSet::parse("#:colours=9,##"), tile::Board::rectangle(14, 14)};
  const tile::Integer exact = tile::count_puzzle(puzzle);
  ThreadTeam::run(2, [&](Team& team) {
    tile::Job job =
        tile::tiling_job({.threads = 1, .max_memory = team.rank() == 1 ? 1'200'000U : 0U});
    job.join(team, nullptr);
    EXPECT_EQ(tile::count_board(puzzle, {}, job), exact);
  });
}

TEST(Ranks, TakeTheCensusThatOneProcessDoes) {
  for (const std::uint64_t soups : {0, 5, 17, 19, 150}) {
    const life::Search plan{.first = 7, .soups = soups};
    life::Census expected;
    life::search(plan, expected);
    ThreadTeam::run(3, [&](Team& team) {
      life::Census census;
      life::search(plan, census, {.team = &team}, {.threads = 1});
      EXPECT_TRUE(team.rank() > 0 || census == expected) << soups;
    });
  }
}

}  // namespace
}  // namespace accrue::cluster
