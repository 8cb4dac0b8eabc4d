// The search on puzzles that fill many batches, and the choice between it and the sweep.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "accrue/tile/tilings.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/puzzles.hpp"
#include "tile/puzzles.hpp"

namespace accrue::tile {
namespace {

constexpr Rules kAlike{.up_to_symmetry = true};
const CountOptions kBySearch{.method = Method::kSearch};

Board board_named(std::string_view name) { return BoardFamily::parse(name).only(); }

/// Whether the count got as far as searching.
bool is_searched(std::string_view tiles, std::string_view board,
                 Execution execution = {.threads = 1}) {
  std::atomic<bool> searched = false;
  execution.cancel = &searched;
  execution.on_progress = [&](const Progress& progress) {
    if (progress.task.starts_with("searching")) searched = true;
  };
  try {
    (void)count(TileSet::parse(tiles), board_named(board), {}, execution);
  } catch (const Cancelled&) {
    return true;
  }
  return false;
}

using Searching = test::EveryExecution;
ACCRUE_ON_EVERY_EXECUTION(Searching);

TEST_P(Searching, AgreesWithBacktrackingOnLargerRegions) {
  runtime::Random random(7 + GetParam().threads);
  int large = 0;
  for (int round = 0; round < 25; ++round) {
    test::RandomTiles set = test::random_tiles(random, 3, 3);
    if (round % 2 == 0 && std::ranges::none_of(set.tiles, &naive::Tile::once)) {
      set.tiles.push_back({{"#"}});
      set.list += ",#";
    }
    const naive::Picture picture =
        test::random_picture(random, random.between(4, 7), random.between(3, 5), random.below(2));
    const std::uint64_t expected = naive::Tiler(set.tiles, picture).count_modulo(INT64_MAX);
    ASSERT_EQ(count(TileSet::parse(set.list), test::board_from(picture), kBySearch, GetParam()),
              expected)
        << set.list << " on " << fmt::to_string(fmt::join(picture, "/"));
    large += expected > 1000 ? 1 : 0;
  }
  EXPECT_GT(large, 2);
}

TEST_P(Searching, CountsThePentominoesInABox) {
  EXPECT_EQ(count(TileSet::parse("pentominoes:once"), Board::box(2, 5, 6), {kAlike}, GetParam()),
            264);
}

TEST(Search, CountsTheClassicPuzzlesInLittleMemory) {
  const auto classes = [](std::string_view tiles, const Board& board, Lattice lattice = {}) {
    return count(TileSet::parse(tiles, lattice), board, {kAlike},
                 {.threads = 2, .max_memory = 100'000'000});
  };
  EXPECT_EQ(classes("pentominoes:once", Board::rectangle(4, 15)), 368);
  EXPECT_EQ(classes("pentominoes:once", Board::rectangle(5, 12)), 1010);
  EXPECT_EQ(classes("pentominoes:once", Board::box(2, 3, 10)), 12);
  EXPECT_EQ(classes("pentominoes:once", Board::box(3, 4, 5)), 3940);
  EXPECT_EQ(classes("Y5", Board::box(5, 5, 5)), 1264);
  std::string rhombus;
  for (std::size_t row = 0; row < 6; ++row) rhombus += std::string(5 - row, '.') + "^v^v^v^v^v^v\n";
  EXPECT_EQ(
      classes("hexiamonds:once", Board::parse(rhombus, {Lattice::kTriangle}), Lattice::kTriangle),
      156);
}

TEST(Search, CountsPastAWord) {
  for (const char* list : {"domino", "domino:colours=1000,L3:colours=7"}) {
    const TileSet tiles = TileSet::parse(list);
    const Board strip = Board::rectangle(2, list[6] == 0 ? 110 : 24);
    const Integer searched = count(tiles, strip, kBySearch);
    EXPECT_GT(searched.bytes().size(), 9U);
    EXPECT_EQ(searched, count(tiles, strip, {.method = Method::kSweep}));
  }
}

TEST(Search, IsChosenWhereItIsQuicker) {
  EXPECT_TRUE(is_searched("pentominoes:once", "6x10"));
  EXPECT_TRUE(is_searched("Y5", "15x15"));
  EXPECT_FALSE(is_searched("tetrominoes", "8x8"));
  EXPECT_FALSE(is_searched("tetrominoes:4", "4x20"));
}

TEST(Search, TakesOverWhereTheSweepDoesNotFit) {
  EXPECT_FALSE(is_searched("pentominoes", "2x5x6"));
  EXPECT_TRUE(is_searched("pentominoes", "2x5x6", {.threads = 1, .max_memory = 4'000'000}));
}

TEST(Search, GivesTheTermsOfAPackingPuzzle) {
  std::vector<Integer> terms;
  for_each_term(TileSet::parse("pentominoes:once"), BoardFamily::parse("2x5xn"), {4, 7},
                [&](auto, const Integer& term) { terms.push_back(term); },
                {.max_memory = 50'000'000});
  EXPECT_THAT(terms, testing::ElementsAre(0, 0, 8 * 264, 0));
}

TEST(Search, OfYearsGoesOnOnlyIfAsked) {
  const TileSet tiles = TileSet::parse("hexominoes:once");
  const Board board = Board::rectangle(14, 15);
  std::atomic<bool> cancel = false;
  std::string warning;
  const Execution execution{.threads = 1,
                            .max_memory = 30'000'000,
                            .cancel = &cancel,
                            .on_warning = [&](std::string_view text) {
                              warning = text;
                              cancel = true;
                            }};
  EXPECT_REFUSED(count(tiles, board, {}, execution), LimitError, " years");
  EXPECT_THROW((void)count(tiles, board, kBySearch, execution), Cancelled);
  EXPECT_THAT(warning, testing::ContainsRegex("a search would take .* years"));
}

TEST(Search, ListsAndFindsInABoxThatNoSweepFits) {
  const TileSet tiles = TileSet::parse("pentominoes:once");
  const Execution small{.max_memory = 30'000'000};
  std::set<std::vector<std::uint32_t>> listed;
  const auto keep = [&](const Tiling& tiling) { return listed.insert(tiling.cells).second; };
  for_each_tiling(tiles, Board::box(2, 5, 6), kAlike, keep, small);
  EXPECT_EQ(listed.size(), 264U);
  EXPECT_FALSE(find_tiling(TileSet::parse("Y5"), Board::box(3, 5, 5), {}, 0, small));
}

}  // namespace
}  // namespace accrue::tile
