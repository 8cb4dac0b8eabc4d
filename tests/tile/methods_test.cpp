// The methods that only large boards reach: the determinant, narrow counts, routes and
// backtracking.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "accrue/recurrence/recurrence.hpp"
#include "accrue/tile/count.hpp"
#include "accrue/tile/tilings.hpp"
#include "naive/puzzle_solver.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/puzzles.hpp"
#include "tile/count_board.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/dimers/kasteleyn.hpp"
#include "tile/puzzles.hpp"
#include "tile/sweep/board_sweep.hpp"
#include "tile/sweep/narrow_sweep.hpp"

namespace accrue::tile {
namespace {

Puzzle named_puzzle(std::string_view tiles, std::string_view board, Lattice lattice = {},
                    Rules rules = {}) {
  return {TileSet::parse(tiles, lattice), BoardFamily::parse(board, lattice).only(), rules};
}

/// A full box, less a few dominoes and a few pairs of single cells of unlike colours.
naive::Picture picture_with_holes(runtime::Random& random) {
  const int height = random.between(2, 14);
  const int width = 2 * random.between(1, 4);
  naive::Picture picture = test::full_picture(height, width);
  for (int holes = 2 * random.between(0, 3); holes > 0; --holes) {
    const int row = random.between(0, height - 1);
    picture[row][2 * random.below(width / 2) + (row + holes) % 2] = '.';
  }
  return picture;
}

using Methods = test::EveryExecution;

TEST_P(Methods, TheDeterminantAgreesWithBacktrackingRoundHoles) {
  runtime::Random random(1);
  int tileable = 0;
  for (int round = 0; round < 60; ++round) {
    const naive::Picture picture = picture_with_holes(random);
    const Cover cover({TileSet::parse("domino"), test::board_from(picture)});
    Job job = tiling_job(GetParam());
    const CellOrder order(cover, {static_cast<Route::Kind>(round % 5), round % 2}, nullptr);
    const std::uint64_t expected = naive::Tiler({{{"##"}}}, picture).count_modulo(INT64_MAX);
    ASSERT_EQ(count_dimers(order, {}, job), expected) << fmt::to_string(fmt::join(picture, "/"));
    for (const std::uint64_t modulus :
         std::vector<std::uint64_t>{2, 15, 1'000'000'007, recurrence::kMaxModulus}) {
      ASSERT_EQ(count_dimers(order, modulus, job), expected % modulus);
    }
    tileable += expected > 0 ? 1 : 0;
  }
  EXPECT_GT(tileable, 20);
}

/// Dominoes or lozenges on a cylinder or a torus, perhaps with holes, and the same for the twin.
std::pair<Puzzle, naive::Puzzle> wrapped_dimers(runtime::Random& random, int longest_side) {
  const bool has_triangles = random.below(4) == 0;
  const Lattice lattice = has_triangles ? Lattice::kTriangle : Lattice::kSquare;
  const Wrap wrap =
      std::array{Wrap::kHeight, Wrap::kWidth, Wrap::kTorus, Wrap::kTorus}[random.below(4)];
  const auto side = [&] {
    return has_triangles ? 2 * random.between(1, longest_side / 2)
                         : random.between(1, longest_side);
  };
  const int colours = random.below(5) == 0 ? 2 : 1;
  naive::Puzzle twin{.cells = has_triangles ? naive::Cells::kTriangles : naive::Cells::kSquares,
                     .sides = {side(), side(), 1},
                     .joins_rows = wrap != Wrap::kWidth,
                     .joins_columns = wrap != Wrap::kHeight,
                     .pieces = {{.places = {{0, 0, 0}, {0, 1, 0}}, .colours = colours}}};
  const auto [height, width, layers] = twin.sides;
  Mask mask{static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
  const std::uint64_t gaps_in_ten = random.below(3);
  for (int at = 0; at < height * width; ++at) {
    mask.cells.push_back(at == 0 || random.below(10) >= gaps_in_ten ? 1 : 0);
    if (mask.cells.back() != 0) twin.board.insert({at / width, at % width, 0});
  }
  const auto tiles = fmt::format("{}:colours={}", has_triangles ? "lozenge" : "domino", colours);
  return {{TileSet::parse(tiles, lattice), Board::from_mask(mask, lattice).wrapped(wrap)}, twin};
}

TEST_P(Methods, PfaffiansAgreeWithBacktrackingOnWrappedBoards) {
  runtime::Random random(3 + GetParam().threads);
  int tileable = 0;
  for (int round = 0; round < 120; ++round) {
    const auto [puzzle, twin] = wrapped_dimers(random, 5);
    const auto tilings = naive::PuzzleSolver(twin).solve(5000);
    if (!tilings) continue;
    for (const Modulus modulus :
         {Modulus(), Modulus(4), Modulus(15), Modulus(recurrence::kMaxModulus)}) {
      ASSERT_EQ(
          count(puzzle.tiles, puzzle.board, {{}, modulus, {}, Method::kDeterminant}, GetParam()),
          tilings->size() % modulus.value_or(UINT64_MAX))
          << round;
    }
    tileable += tilings->empty() ? 0 : 1;
  }
  EXPECT_GT(tileable, 30);
}

TEST(Pfaffians, AgreeWithTheSweepOnLargerWrappedBoards) {
  runtime::Random random(5);
  int large = 0;
  for (int round = 0; round < 300; ++round) {
    const auto [tiles, board, rules] = wrapped_dimers(random, 9).first;
    const Integer swept = count(tiles, board, {.method = Method::kSweep});
    ASSERT_EQ(count(tiles, board, {.method = Method::kDeterminant}), swept) << round;
    large += swept.bytes().size() > 2 ? 1 : 0;
  }
  EXPECT_GT(large, 20);
}

TEST(Pfaffians, ReachTheToriOfA335586) {
  EXPECT_EQ(count(TileSet::parse("domino"), Board::rectangle(16, 16).wrapped(Wrap::kTorus), {},
                  {.max_memory = 2'000'000}),
            Integer("630665326543010382995142219988992"));
  EXPECT_REFUSED(
      count(TileSet::parse("L3"), Board::rectangle(2, 3), {.method = Method::kDeterminant}),
      InputError, "only dominoes or lozenges");
}

TEST(Pfaffians, GiveWayToARecurrenceOnALongNarrowTorus) {
  const auto suits = [](std::uint64_t height, std::uint64_t width) {
    const Board torus = Board::rectangle(height, width).wrapped(Wrap::kTorus);
    return suits_determinant({TileSet::parse("domino"), torus}, {});
  };
  EXPECT_TRUE(suits(12, 300));
  EXPECT_FALSE(suits(8, 3000));
}

TEST(Symmetries, OfARingFallIntoClassesByTheDivisorsOfItsLength) {
  const Rules alike{.up_to_symmetry = true};
  const Puzzle ring{TileSet::parse("domino"), Board::rectangle(2, 3000).wrapped(Wrap::kWidth),
                    alike};
  // Each of the 32 divisors has a class of shifts and one of glides, and four classes turn it
  // round.
  EXPECT_EQ(symmetry_classes(Cover(ring), tiling_job({})).size(), 2U * 32 + 4);
  EXPECT_EQ(remainder_of(ring, 1'000'003), 191'885U);
}

TEST_P(Methods, NarrowCountsAgreeWithBacktrackingAlongEveryRoute) {
  constexpr std::uint64_t kModulus = 1'000'000'000'000'000'003;
  runtime::Random random(2);
  int large = 0;
  for (int round = 0; round < 16; ++round) {
    const naive::Picture picture = test::random_picture(random, random.between(1, 300), 4, 1);
    const Cover cover({TileSet::parse("#,##,##/#."), test::board_from(picture)});
    Job job = tiling_job(GetParam());
    const BoardPlan plan(CellOrder(cover, {static_cast<Route::Kind>(round % 5), 0}, nullptr), job);
    const Integer exact = count_narrowly(BoardSweep(plan, kNarrowBytes, job), {}, job);
    ASSERT_EQ(exact.modulo(kModulus),
              naive::Tiler({{{"#"}}, {{"##"}}, {{"##", "#."}}}, picture).count_modulo(kModulus));
    large += exact.bytes().size() > 40 ? 1 : 0;
  }
  EXPECT_GT(large, 4) << "past the range of a float";
}

ACCRUE_ON_EVERY_EXECUTION(Methods);

TEST(Count, TakesNarrowCountsWhereWideOnesDoNotFit) {
  const Puzzle puzzle = named_puzzle("#:colours=9,##", "14x14");
  const Execution tight{.threads = 1, .max_memory = 1'800'000};
  const Cover cover(puzzle);
  Job job = tiling_job(tight);
  const auto plan = narrowest_plan(cover, nullptr, job);
  const BoardSweep sweep(*plan, sizeof(Word), job);
  EXPECT_THROW((void)sweep.counts_after(plan->steps(), {}, job), LimitError);
  EXPECT_EQ(count_puzzle(puzzle, tight), count_puzzle(puzzle));
}

TEST(Count, MatchesTheFormulasForDominoesAndLozenges) {
  // Elkies, Kuperberg, Larsen and Propp: 2^(n (n + 1) / 2).
  EXPECT_EQ(count_puzzle(named_puzzle("domino", "aztec:15")),
            Integer("1329227995784915872903807060280344576"));
  EXPECT_EQ(remainder_of(named_puzzle("domino", "aztec:60"), (1ULL << 61) - 1), 1U) << "2^1830";
  // MacMahon's plane partitions, A008793.
  EXPECT_EQ(count_puzzle(named_puzzle("lozenge", "hexagon:7", Lattice::kTriangle)),
            39405996318420160);
  EXPECT_EQ(count_puzzle(named_puzzle("domino:colours=2", "12x12")),
            Integer("250571020614762113258116708732764160000"));
}

TEST(Count, MatchesTheClassicPuzzles) {
  const Rules alike{.up_to_symmetry = true};
  EXPECT_EQ(count_puzzle(named_puzzle("pentominoes:once", "3x20", {}, alike)), 2);
  EXPECT_EQ(count_puzzle(named_puzzle("soma", "3x3x3", {}, alike)), 240);
  EXPECT_EQ(count_puzzle(named_puzzle("domino", "8x8", {}, {.fault_free = true})), 25506)
      << "A124997";
  EXPECT_EQ(count_puzzle(named_puzzle("dihex", "triangle:8", Lattice::kHexagon)), 37004)
      << "A039907";
}

TEST(Count, FindsTheMirrorOfAMoebiusBandWithAHole) {
  const auto classes = [](std::string_view drawing) {
    const Board band = Board::parse(drawing).wrapped(Wrap::kMoebius);
    return count_puzzle({TileSet::parse("#,##"), band, {.up_to_symmetry = true}});
  };
  // The same band, cut open in different places.
  for (const char* drawing : {"##.\n###", "###\n.##", "###\n##.", ".##\n###"}) {
    EXPECT_EQ(classes(drawing), classes("#.#\n###")) << drawing;
  }
}

TEST(Count, FollowsAThinRegionRoundItsCorner) {
  naive::Picture bend = test::full_picture(300, 300);
  for (std::string& row : std::span(bend).first(299)) row.replace(1, 299, 299, '.');
  // A path of 599 cells, whichever way it bends.
  const TileSet tiles = TileSet::parse("monomino,domino");
  EXPECT_EQ(count(tiles, test::board_from(bend), {}, {.max_memory = 20'000'000}),
            count(tiles, Board::rectangle(1, 599)));
}

TEST(Find, ReachesBoardsThatCannotBeCounted) {
  const auto found = find_tiling(TileSet::parse("L3"), Board::rectangle(60, 61));
  ASSERT_TRUE(found);
  std::map<std::uint32_t, std::vector<int>> cells;
  for (int at = 0; at < 60 * 61; ++at) cells[found->cells[at]].push_back(at);
  EXPECT_EQ(cells.size(), 1220U);
  for (const auto& [tile, at] : cells) {
    ASSERT_EQ(at.size(), 3U);
    EXPECT_EQ(at[2] / 61 - at[0] / 61, 1);
    const auto [left, right] = std::minmax({at[0] % 61, at[1] % 61, at[2] % 61});
    EXPECT_EQ(right - left, 1);
  }
}

TEST(Find, SeesThatThereIsNoneWhereBacktrackingWouldNot) {
  naive::Picture mutilated = test::full_picture(100, 100);
  mutilated.front().front() = mutilated.back().back() = '.';
  EXPECT_FALSE(find_tiling(TileSet::parse("domino"), test::board_from(mutilated)));
  // Neither side is a multiple of 4 (de Bruijn).
  EXPECT_FALSE(find_tiling(TileSet::parse("I4"), Board::rectangle(10, 62)));
}

}  // namespace
}  // namespace accrue::tile
