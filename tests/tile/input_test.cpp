#include <gmock/gmock.h>

#include <sstream>

#include "accrue/tile/board.hpp"
#include "accrue/tile/tile_set.hpp"
#include "support/errors.hpp"

namespace accrue::tile {
namespace {

std::string shown(const TileSet& tiles) {
  std::ostringstream out;
  write_text(tiles, out);
  return out.str();
}

std::string redrawn(const Board& board) {
  std::string text;
  for (std::uint64_t row = 0; row < board.height(); ++row, text += '/') {
    for (std::uint64_t at = 0; at < board.width(); ++at)
      text += board.contains(row, at) ? '#' : '.';
  }
  return text;
}

// The numbers of free, one-sided and fixed polyominoes are OEIS A000105, A000988 and A001168.
TEST(TileSet, GeneratesWholeFamilies) {
  const std::vector<std::pair<std::string, std::string>> totals{
      {"trominoes", "2 pieces in 6"},
      {"Tetrominos", "5 pieces in 19"},
      {"pentominoes", "12 pieces in 63"},
      {"hexominoes", "35 pieces in 216"},
      {"heptominoes", "108 pieces in 760"},
      {"pentominoes:one-sided", "18 pieces in 63"},
      {"tetrominoes:fixed", "19 pieces in 19"},
      {"F5,I5,L5,N5,P5,T5,U5,V5,W5,X5,Y5,z5", "12 pieces in 63"},
      {"I4, O4 ,T4,S4,Z4,L4,J4", "5 pieces in 19"}};
  for (const auto& [list, total] : totals) {
    EXPECT_THAT(shown(TileSet::parse(list)), testing::EndsWith("\n" + total + " orientations\n"));
  }
}

TEST(TileSet, ShowsTheOrientationsInUse) {
  EXPECT_EQ(shown(TileSet::parse("S4:one-sided:once,2x1:fixed")),
            "S4: 2 orientations, used once\n"
            "  .##   #.\n"
            "  ##.   ##\n"
            "        .#\n\n"
            "2x1: 1 orientation\n"
            "  #\n"
            "  #\n\n"
            "2 pieces in 3 orientations\n");
}

TEST(TileSet, NamesTheItemAtFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "tile 1 of the set is empty"},
      {"L3,,I3", "tile 2 of the set is empty"},
      {"L3,Q7", "tile 2, \"Q7\": no such tile"},
      {"##/#x", "row 2, column 2 has \"x\""},
      {"##//#", "row 2 is empty"},
      {"../..", "at least one #"},
      {"0x3", "at least 1"},
      {"L3:twice", "not \"twice\""},
      {"L3:fixed:one-sided", "choose one"},
      {"pentominoes,X5:once", "X5 is listed twice"},
      {"L4:once,L4:fixed:once", "same colours and orientations"}};
  for (const auto& entry : cases)
    EXPECT_REFUSED(TileSet::parse(entry.first), InputError, entry.second);
  EXPECT_REFUSED(TileSet::parse("L3,99999999999x2"), LimitError, "tile 2");
  EXPECT_REFUSED(TileSet::parse(std::string(65, '#')), LimitError, "at most 64");
}

TEST(TileSet, ReadsDrawingsAsPeopleSaveThem) {
  const std::string clean = shown(TileSet::parse_drawings("##\n#.\n\n###\n"));
  EXPECT_THAT(clean, testing::EndsWith("2 pieces in 6 orientations\n"));
  EXPECT_EQ(shown(TileSet::parse_drawings("\xef\xbb\xbf\r\n  ## \r\n  #\r\n \r\n\r\n.###")), clean);
  EXPECT_REFUSED(TileSet::parse_drawings("#\n\n..\n", {.name = "f"}), InputError,
                 "f:3: a tile needs");
  EXPECT_REFUSED(TileSet::parse_drawings("\n", {.name = "f"}), InputError, "no tile is drawn");
}

TEST(Board, ReadsRegionsAsPeopleSaveThem) {
  for (const char* text : {".#.\n###\n#..\n", "\xef\xbb\xbf.#.\r\n###\r\n#..", ".#\n###\n#\n",
                           "\n  .#\n  ### \n  #\n\n", ".#.\n\n ###\n\n#..\t\n"}) {
    EXPECT_EQ(redrawn(Board::parse(text)), ".#./###/#../") << text;
  }
  EXPECT_TRUE(Board::parse("##\n##").is_rectangle());
}

TEST(Board, NamesThePlaceAtFault) {
  EXPECT_REFUSED(Board::parse("##\n#\u2588\n", {.name = "f"}), InputError, "f:2: column 2 has");
  EXPECT_REFUSED(Board::parse("###\n# #\n", {.name = "f"}), InputError, "f:2: column 2 has \" \"");
  EXPECT_REFUSED(Board::parse(" #\n###\n", {.name = "f"}), InputError,
                 "f:2: this row is not indented");
  EXPECT_REFUSED(Board::parse("##\n ##\n", {.name = "f"}), InputError,
                 "f:2: this row is not indented");
  EXPECT_REFUSED(Board::parse(" \n", {.name = "f"}), InputError, "no region");
  std::string corner(5000, '#');
  for (int row = 0; row < 5000; ++row) corner += "\n#";
  EXPECT_REFUSED(Board::parse(corner), LimitError, "at most 10,000,000");
}

TEST(Board, EntersAndLeavesAsAMask) {
  const Board board = Board::from_mask({2, 3, {7, 0, 1, 1, 1, 0}});
  EXPECT_EQ(board.mask(), (Mask{2, 3, {1, 0, 1, 1, 1, 0}}));
  EXPECT_EQ(Board::parse("#.#\n##").mask(), board.mask());
  EXPECT_EQ(Board::rectangle(1, 2).mask(), (Mask{1, 2, {1, 1}}));
  EXPECT_TRUE(Board::from_mask({1, 2, {1, 1}}).is_rectangle());
  EXPECT_REFUSED(Board::from_mask({2, 2, {1}}), InputError, "2 x 2 cannot have 1 cells");
  EXPECT_REFUSED(Board::rectangle(2, UINT64_MAX).mask(), LimitError, "at most");
}

TEST(Board, RefusesABlankLineThatCouldBeAGapOrALayer) {
  EXPECT_EQ(Board::parse("\n##\n##\n\n", {.name = "f"}).height(), 2U);
  EXPECT_EQ(Board::parse("##\n\n##\n\n##", {.name = "f"}).height(), 3U);
  EXPECT_REFUSED(Board::parse("##\n##\n\n##\n##", {.name = "f"}), InputError, "f:4: a blank line");
  EXPECT_REFUSED(Board::parse("##\n\n##", {.name = "f"}), InputError, "f:3: a blank line");
}

TEST(TileSet, EntersAndLeavesAsData) {
  const Mask corner{3, 2, {0, 0, 1, 0, 1, 1}};
  const std::vector<Tile> tiles{{"L3", orientations(corner), {}, 1, Freedom::kFree},
                                {"I2", orientations({1, 2, {1, 1}}, Freedom::kFixed), {2, 2}}};
  EXPECT_EQ(tiles[0].orientations.size(), 4U);
  EXPECT_EQ(TileSet::from_tiles(tiles).tiles(), tiles);
  EXPECT_EQ(TileSet::parse("L3,\u00a0I2:fixed:once,I2:fixed:once").tiles(), tiles);
  EXPECT_FALSE(TileSet::from_tiles(tiles).depends_on_board());
  EXPECT_EQ(TileSet::parse("squares").tiles(3).size(), 3U);

  const auto set_of = [](const Tile& tile) { return TileSet::from_tiles({&tile, 1}); };
  EXPECT_REFUSED(TileSet::from_tiles({}), InputError, "at least one");
  EXPECT_REFUSED(set_of({}), InputError, "tile 1 has no orientation");
  EXPECT_REFUSED(set_of({"a", {corner}, {3, 2}}), InputError, "copies");
  EXPECT_REFUSED(set_of({"a", {corner, {1, 1, {1}}}}), InputError, "different sizes");
  EXPECT_REFUSED(set_of({"a", {{1, 1, {0}}}}), InputError, "at least one");
  EXPECT_REFUSED(orientations({99, 99, std::vector<std::uint8_t>(99 * 99, 1)}), LimitError, "64");
}

}  // namespace
}  // namespace accrue::tile
