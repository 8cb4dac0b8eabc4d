// Families that depend on the board, pieces that are taken away, and tables of counts.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "accrue/tile/strip.hpp"
#include "support/errors.hpp"
#include "support/puzzles.hpp"
#include "support/scratch.hpp"
#include "tile/puzzles.hpp"

namespace accrue::tile {
namespace {

Integer count_named(std::string_view tiles, std::string_view board) {
  return count(TileSet::parse(tiles), BoardFamily::parse(board).only());
}

std::vector<std::string> names_in(std::string_view list) {
  std::vector<std::string> names;
  for (const Tile& tile : TileSet::parse(list).tiles(3)) names.push_back(tile.name);
  return names;
}

TEST(SizedFamilies, AgreeWithBacktrackingOverEveryRectangle) {
  runtime::Random random(4);
  for (int round = 0; round < 30; ++round) {
    const naive::Picture picture =
        test::random_picture(random, random.between(1, 6), random.between(1, 4), 1);
    std::map<std::string, std::vector<naive::Tile>> twins;
    for (std::size_t sides = 0; sides < 36; ++sides) {
      const std::size_t height = sides / 6 + 1;
      const std::size_t width = sides % 6 + 1;
      const naive::Tile tile{test::full_picture(height, width)};
      twins["rectangles"].push_back(tile);
      twins["rectangles:fixed"].push_back(tile);
      if (height == 1) twins["bars"].push_back(tile);
      if (height == 1 && width != 2) twins["bars,-domino"].push_back(tile);
      if (height != width) twins["rectangles,-squares"].push_back(tile);
    }
    for (const auto& [list, twin] : twins) {
      EXPECT_EQ(count(TileSet::parse(list), test::board_from(picture)),
                naive::Tiler(twin, picture).count_modulo(INT64_MAX))
          << list << " on " << fmt::to_string(fmt::join(picture, "/"));
    }
  }
}

TEST(SizedFamilies, HaveTheMembersThatFitABox) {
  EXPECT_EQ(count_named("cubes", "4x4x4"), 2098);
  EXPECT_EQ(count_named("cubes", "3x40x3"), count_named("1x1x1,2x2x2,3x3x3", "3x40x3"));
  EXPECT_EQ(count_named("bars", "2x2x3"), count_named("I1,I2,I3", "2x2x3"));
  EXPECT_EQ(count_named("bricks", "2x3x2"), count_named("I1,I2,I3,2x2,2x3,2x2x2,2x2x3", "2x3x2"));
  EXPECT_EQ(count_named("bars", "1x40"), std::uint64_t{1} << 39);
  EXPECT_THAT(
      prove_recurrence(TileSet::parse("cubes"), BoardFamily::parse("2x2xn")).recurrence.signature,
      testing::ElementsAre(1, 1));
}

TEST(SizedFamilies, AreRefusedWhereTheyHaveNoMeaning) {
  EXPECT_REFUSED(count_named("squares", "3x3x3"), InputError, "use cubes");
  EXPECT_REFUSED(count_named("cubes", "3x3"), InputError, "use squares");
  EXPECT_REFUSED(count_named("rectangles", "2x2x2"), InputError, "use bricks");
  EXPECT_REFUSED(count_named("bars", "2x65"), LimitError, "a tile of side 65");
  EXPECT_REFUSED(count_named("bricks", "60x60x60"), LimitError, "cells in all");
  EXPECT_REFUSED(prove_recurrence(TileSet::parse("bars"), 2), InputError, "longer pieces");
}

TEST(AMinusSign, TakesPiecesFromThoseBeforeIt) {
  using testing::ElementsAre;
  using testing::UnorderedElementsAre;
  EXPECT_THAT(names_in("tetrominoes, -o4, -###/.#., - Z4"), UnorderedElementsAre("I4", "L4"));
  EXPECT_THAT(names_in("S4:one-sided,Z4:one-sided,-Z4:one-sided"), ElementsAre("S4"));
  EXPECT_THAT(names_in("trominoes,domino,-bars"), ElementsAre("L3"));
  EXPECT_THAT(names_in("squares,-monomino"), ElementsAre("2x2", "3x3"));
  EXPECT_EQ(count_named("trominoes:once,-I3,I3:2", "3x3"), count_named("L3:once,I3:2", "3x3"));
  EXPECT_EQ(count_named("squares,-O4,O4:once", "3x3"), 4);
  EXPECT_REFUSED(names_in("trominoes,-X5"), InputError, "not among the pieces");
  EXPECT_REFUSED(names_in("squares,-L3"), InputError, "not among the pieces");
  EXPECT_REFUSED(names_in("domino,-I2"), InputError, "leaves no piece");
  EXPECT_REFUSED(names_in("trominoes,-I3:once"), InputError, "no copies or colours");
  EXPECT_REFUSED(names_in("trominoes,--I3"), InputError, "goes before");
}

std::string terms_of(const std::string& options) {
  const auto outcome = test::Scratch().run("accrue tile terms " + options);
  return outcome.out + outcome.err;
}

TEST(Terms, PrintATriangleRowByRow) {
  EXPECT_EQ(terms_of("--tiles '#,##' --height 2 --by domino --from 1 --to 2"),
            "1 1\n2 1\n3 1\n4 4\n5 2\n");
  EXPECT_EQ(terms_of("--tiles I2,L3 --board 2xn --by L3 --from 3 --to 3"), "3 3\n4 0\n5 2\n");
  EXPECT_EQ(terms_of("--tiles L3 --board 2xn --by L3 --to 1"), "0 1\n1 0\n");
}

TEST(Terms, PrintAnArrayByAntidiagonals) {
  EXPECT_EQ(terms_of("--tiles domino --board 2nxk --from 1 --to 3"),
            "1 1\n2 2\n3 1\n4 3\n5 5\n6 1\n");
  EXPECT_THAT(terms_of("--tiles domino --board 2xk --to 3"), testing::HasSubstr("no array"));
  EXPECT_THAT(terms_of("--tiles domino --board nxk --by domino --to 3"),
              testing::HasSubstr("cannot also"));
  EXPECT_REFUSED(prove_recurrence(TileSet::parse("domino"), BoardFamily::parse("nxk")), InputError,
                 "nxk has a k");
}

TEST(Terms, ForbidFaultsInOneDirection) {
  const std::string a084477 = "1 4\n2 2\n3 8\n4 48\n5 288\n6 1728\n7 10368\n";
  EXPECT_EQ(terms_of("--tiles L3 --board 4x3n --rule no-vertical-faults --from 1 --to 7"), a084477);
  EXPECT_EQ(terms_of("--tiles L3 --board 3nx4 --rule no-horizontal-faults --from 1 --to 7"),
            a084477);
}

}  // namespace
}  // namespace accrue::tile
