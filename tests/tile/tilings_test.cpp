#include "accrue/tile/tilings.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "support/errors.hpp"
#include "support/scratch.hpp"
#include "tile/puzzles.hpp"
#include "tile/sampling/numbering.hpp"
#include "tile/sampling/tiling_index.hpp"

namespace accrue::tile {
namespace {

TEST(Tilings, AreExactlyThoseThatBacktrackingLists) {
  runtime::Random random(5);
  std::size_t compared = 0;
  for (int round = 0; round < 300; ++round) {
    auto [tiles, list, squares] = test::random_tiles(random, 4, 3);
    if (round % 10 == 0) {
      tiles = {{{"#"}}, {{"##"}, true, true, true}, {{"##"}, true, true, true}};
      list = "#,##:once,##:once";
    }
    const int height = random.between(1, 4);
    const auto picture = test::random_picture(random, height, random.between(1, 3), round % 3);
    const auto expected = naive::Tiler(tiles, picture).list();
    const Tilings tilings(TileSet::parse(list), test::board_from(picture));
    ASSERT_EQ(tilings.count(), expected.size()) << list;
    std::set<naive::Tiler::Labels> listed;
    for (std::size_t index = 0; index < expected.size(); ++index) {
      listed.insert(tilings.at(index).cells);
    }
    ASSERT_EQ(listed, expected) << list << " on " << testing::PrintToString(picture);
    compared += expected.size();
  }
  EXPECT_GT(compared, 1000U);
}

TEST(Tilings, AreSampledUniformly) {
  constexpr int kDrawsEach = 100;
  const Tilings tilings(TileSet::parse("trominoes"), Board::rectangle(3, 5));
  ASSERT_EQ(tilings.count(), 62);
  std::map<std::vector<std::uint32_t>, int> draws;
  for (int seed = 0; seed < 62 * kDrawsEach; ++seed) ++draws[tilings.sample(seed).cells];
  double chi_squared = 0;
  for (const auto& entry : draws) {
    chi_squared += (entry.second - kDrawsEach) * (entry.second - kDrawsEach) / double{kDrawsEach};
  }
  EXPECT_EQ(draws.size(), 62U);
  // With 61 degrees of freedom the mean is 61, and the standard deviation 11.
  EXPECT_THAT(chi_squared, testing::AllOf(testing::Gt(30), testing::Lt(100)));
}

TEST(Tilings, AreTheSameWhenLayersMustBeRecounted) {
  const TileSet tiles = TileSet::parse("domino");
  const Board board = Board::rectangle(10, 40);
  const Execution tight{.max_memory = 1 << 20};
  const Tilings saved(tiles, board);
  const Tilings recounted(tiles, board, {}, tight);
  for (const std::uint64_t seed : {1, 2, 3}) {
    EXPECT_EQ(saved.sample(seed), recounted.sample(seed, tight));
  }
  EXPECT_NE(saved.sample(1), saved.sample(2));
}

TEST(Tilings, RefuseAnIndexThatIsNotThere) {
  const TileSet tiles = TileSet::parse("domino");
  const Tilings two(tiles, Board::rectangle(2, 2));
  EXPECT_REFUSED(two.at(2), InputError, "no tiling numbered");
  EXPECT_REFUSED(two.at(-1), InputError, "no tiling numbered");
  EXPECT_REFUSED(Tilings(tiles, Board::parse("#.#")).sample(1), InputError, "no tiling");
  EXPECT_REFUSED(Tilings(tiles, Board::rectangle(2, UINT64_MAX)), LimitError, "at most");
}

TEST(Tiling, IsWrittenAsTextAndAsAPicture) {
  const Tiling tiling = Tilings(TileSet::parse("L3,#:once"), Board::parse("##.\n#..\n..#")).at(0);
  std::ostringstream text;
  write_text(tiling, text);
  EXPECT_EQ(text.str(), "1 1 .\n1 . .\n. . 2\n");

  std::ostringstream svg;
  write_svg(tiling, svg);
  EXPECT_THAT(svg.str(), testing::HasSubstr(R"(d="M4 4h40v16h-40zM4 4h16v40h-16z"/>)"));
  EXPECT_THAT(svg.str(), testing::HasSubstr(R"(d="M52 52h16v16h-16z"/>)"));

  std::ostringstream coloured;
  write_coloured_text({Board::rectangle(1, 2), {1, 2}, {{}, {}}}, coloured);
  EXPECT_EQ(coloured.str(), "\x1b[38;5;16;48;5;117m1 \x1b[38;5;16;48;5;222m2 \x1b[0m\n");
}

// With no guard, the walks on leading bits often go astray, and must be caught.
TEST(Tilings, AreNumberedAlikeByTheTreeAndByTheLayers) {
  runtime::Random random(9);
  int compared = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string list = test::random_tiles(random, 3, 2).list + (round % 2 == 0 ? ",###" : "");
    const TileSet tiles = TileSet::parse(list);
    const Board board = test::board_from(
        test::random_picture(random, random.between(1, 2), random.between(1, 300), round % 3 / 2));
    const TreeTuning tuning{random.between(1U, 9U), std::array{-20, 0, 48}[round % 3]};
    const TilingIndex layers({tiles, board}, number_by_layers, {});
    const TilingIndex tree(
        {tiles, board},
        [&](const BoardSweep& sweep, Job& job) { return number_by_tree(sweep, job, tuning); }, {});
    ASSERT_EQ(tree.count(), layers.count()) << list;
    if (layers.count() == 0) continue;
    ASSERT_EQ(tree.at(0, {}).cells, layers.at(0, {}).cells) << list;
    for (int seed = 0; seed < 3; ++seed)
      ASSERT_EQ(tree.sample(seed, {}).cells, layers.sample(seed, {}).cells) << list;
    compared += layers.count().bytes().size() > 8;
  }
  EXPECT_GT(compared, 15);
}

// The checksums are of what release 1.0 printed.
TEST(Tilings, OfASeedStayWhatTheyWere) {
  test::Scratch scratch;
  const auto checksum = [&](const std::string& options) {
    return scratch.run("accrue tile sample " + options + " | cksum").out;
  };
  EXPECT_EQ(checksum("--tiles tetrominoes --board 8x12 --seed 1"), "1040862651 252\n");
  EXPECT_EQ(checksum("--tiles domino --board 2x9000 --seed 2"), "161042637 87786\n");
  EXPECT_EQ(checksum("--tiles I3,L3,O4:once --board 3001x4 --seed 3"), "539819510 56698\n");
}

}  // namespace
}  // namespace accrue::tile
