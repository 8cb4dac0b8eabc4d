#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

TEST(TileCommand, ReadsTilesAndRegionsFromFiles) {
  test::Scratch scratch;
  scratch.write("a:b.txt", "#.\n#.\n##\n");
  scratch.write("ring", "###\n#.#\n###\n");
  EXPECT_EQ(scratch.run("accrue tile count --tiles @a:b.txt:one-sided --board 4x4").out, "3\n");
  EXPECT_EQ(scratch.run("gzip <ring | accrue tile count --tiles domino --region -").out, "2\n");
}

TEST(TileCommand, WordsAStripAlikeHoweverItIsNamed) {
  for (const std::string form : {"", " --oeis"}) {
    const std::string command = "accrue tile recurrence --tiles domino" + form;
    const std::string by_height = test::Scratch().run(command + " --height 3").out;
    EXPECT_THAT(by_height, testing::HasSubstr("the tilings of width 2"));
    EXPECT_EQ(test::Scratch().run(command + " --board 3xn").out, by_height);
  }
}

TEST(TileCommand, StreamsTermsUntilThePipeCloses) {
  EXPECT_EQ(test::Scratch()
                .run("accrue tile terms --tiles domino --height 2 --to 1000000000000 | head -4")
                .out,
            "0 1\n1 1\n2 2\n3 3\n");
}

TEST(TileCommand, PrintsAStripAsJson) {
  EXPECT_EQ(test::Scratch().run("accrue tile recurrence --tiles T4 --height 4 --json").out,
            R"({"step":4,"order":1,"signature":["3"],"valid_from":2,"initial":["1","2"],)"
            R"("numerator":["1","-1"],"denominator":["1","-3"],"proven":true,"growth_rate":3.0})"
            "\n");
}

TEST(TileCommand, AStripWithNoTilingsIsNoError) {
  const auto outcome = test::Scratch().run("accrue tile recurrence --tiles X5 --height 5");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "No board of this height can be tiled.\n");
}

TEST(TileCommand, SampleWritesAPictureOnlyIfThereIsATiling) {
  test::Scratch scratch;
  EXPECT_EQ(scratch.run("accrue tile sample --tiles domino --board 3x3 -o a.svg").status, 1);
  EXPECT_EQ(scratch.run("accrue tile sample --tiles domino --board 4x4 -o a.png").status, 2);
  EXPECT_EQ(scratch.run("accrue tile sample --tiles domino --board 4x4 -o b.svg").status, 0);
  EXPECT_THAT(scratch.list(), testing::ElementsAre("b.svg"));
  EXPECT_THAT(scratch.read("b.svg"), testing::HasSubstr("A tiling by 8 tiles"));
}

TEST(TileCommand, BadUsageIsExitTwo) {
  for (const std::string words :
       {"count --tiles domino", "count --tiles domino --board 2x2 --region r",
        "count --tiles domino --board 2", "count --tiles domino --board 2x2 --mod 0",
        "count --tiles @missing --board 2x2", "terms --tiles domino --height 0 --to 3",
        "recurrence --tiles domino --height 2 --json --oeis"}) {
    const auto outcome = test::Scratch().run("accrue tile " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, testing::MatchesRegex("accrue: [^\n]*\n"));
  }
}

TEST(TileCommand, SaysWhyOptionsHaveNoMeaningTogether) {
  for (const auto& [words, reason] : std::initializer_list<std::pair<std::string, const char*>>{
           {"count --tiles lozenge --board 4x4", "triangle lattice"},
           {"count --tiles domino --board 4x4 --rule tatami --rule tamati", "one of tatami"},
           {"count --tiles domino --board hexagon:3", "squares make no hexagon"},
           {"count --tiles domino --board 4xn", "a family of boards"},
           {"count --tiles soma --board 3x9", "third side"},
           {"count --tiles domino --board 4x4 --by L3", "no item"},
           {"count --tiles domino:3-2 --board 4x4", "3-2"},
           {"count --lattice hexagon --tiles dihex --board 4x4 --rule tatami", "only three"},
           {"count --lattice hexagon --tiles dihex --board 4x4 --wrap klein", "lean"},
           {"count --lattice triangle --tiles lozenge --board 3x4 --wrap torus", "even height"},
           {"count --lattice triangle --tiles ^^ --board 4x4", "column 2"},
           {"count --lattice triangle --tiles lozenge --board 2x2x2", "no layers"},
           {"terms --tiles domino --board 4x4 --to 3", "does not grow"},
           {"terms --tiles domino --board 4xn --from 4 --to 3", "after the last"},
           {"terms --tiles domino --board 4xn-2 --from 1 --to 3", "negative side"},
           {"recurrence --tiles domino --board nxn", "just one side grows"},
           {"recurrence --tiles domino --board 2xn --wrap width --up-to-symmetry",
            "symmetries grow"}}) {
    const auto outcome = test::Scratch().run("accrue tile " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, testing::HasSubstr(reason));
  }
}

TEST(TileCommand, ReadsLayersAndTriangles) {
  test::Scratch scratch;
  scratch.write("cube", "##\r\n##\r\n---\r\n##\r\n##\r\n");
  scratch.write("hexagon", "^v^\nv^v\n");
  EXPECT_EQ(scratch.run("accrue tile count --tiles domino --region cube").out, "9\n");
  EXPECT_EQ(scratch.run("accrue tile list --lattice triangle --tiles lozenge --region hexagon")
                .out.size(),
            25U);
  EXPECT_EQ(scratch.run("accrue tile list --tiles I3:colours=2 --board 1x1x3").out,
            "1:1 | 1:1 | 1:1\n\n1:2 | 1:2 | 1:2\n");
}

TEST(TileCommand, DrawsEachLatticeAndMarksTheJoins) {
  test::Scratch scratch;
  for (const auto& [words, corners] :
       {std::pair{"--lattice triangle --tiles moniamond --board 1x1", 3},
        {"--lattice hexagon --tiles monohex --board 1x1", 6},
        {"--tiles monomino --board 1x1x1", 4}}) {
    const auto outcome = scratch.run(std::string("accrue tile find -o a.svg ") + words +
                                     " && grep 'path fill' a.svg | grep -o '[ML]' | wc -l");
    EXPECT_EQ(std::stoi(outcome.out), corners);
  }
  scratch.run("accrue tile find --tiles I3 --board 1x3 --wrap width -o a.svg");
  EXPECT_THAT(scratch.read("a.svg"),
              testing::ContainsRegex("dasharray=\"4\" d=\"M[^M]*M[^M]*\"/>"));
}

TEST(TileCommand, APictureNeverReplacesAnInput) {
  test::Scratch scratch;
  scratch.run("echo '##' >drawn; ln -s drawn link.svg");
  for (const std::string inputs :
       {"--tiles domino --region drawn", "--tiles @drawn:once --board 1x2"}) {
    EXPECT_EQ(scratch.run("accrue tile sample -o link.svg " + inputs).status, 2);
    EXPECT_EQ(scratch.read("drawn"), "##\n");
  }
}

}  // namespace
}  // namespace accrue
