#include <gmock/gmock.h>

#include "life/worlds.hpp"
#include "support/scratch.hpp"

namespace accrue::life {
namespace {

using testing::HasSubstr;

class LifeCommand : public testing::Test {
 protected:
  void SetUp() override { scratch.write("glider.rle", "bo$2bo$3o!"); }

  test::Scratch scratch;
};

TEST_F(LifeCommand, ResumesFromItsOwnGzip) {
  EXPECT_EQ(scratch
                .run("accrue life run glider.rle -g 30 -o a.rle.gz > summary && gzip -t a.rle.gz &&"
                     "accrue life run - -g 10 --json < a.rle.gz")
                .out,
            R"({"rule":"B3/S23","generation":40,"population":5,)"
            R"("box":{"x":10,"y":10,"width":3,"height":3}})"
            "\n");
}

TEST_F(LifeCommand, WritesStatsOfEveryKthGenerationAndTheLast) {
  EXPECT_EQ(scratch.run("accrue life run glider.rle -g 9 --every 4 --stats -").out,
            "generation,population,x,y,width,height\n0,5,0,0,3,3\n4,5,1,1,3,3\n8,5,2,2,3,3\n9,5,2,"
            "3,3,3\n");
}

TEST_F(LifeCommand, WatchDrawsTwoCellsToACharacter) {
  EXPECT_THAT(scratch.run("accrue life run glider.rle -g 0 --rule B3/S23:P4,4 --watch").out,
              HasSubstr("generation 0, population 5\n  ▄ \n ▄▄█\n"));
}

TEST_F(LifeCommand, CtrlCSavesTheGenerationReached) {
  const auto run = scratch.run(
      "mkfifo frames; accrue life run glider.rle -g 999999999999 -o a.rle --watch > frames & "
      "{ head -n 1; kill -TERM $!; cat; } < frames > /dev/null; wait $!");
  const Universe saved = read_universe(scratch.path("a.rle"));
  EXPECT_EQ(run.status, 128 + 15);
  EXPECT_THAT(run.err, HasSubstr(fmt::format("saved generation {} to a.rle", saved.generation())));
  Universe again = parse_universe("bo$2bo$3o!");
  again.step(saved.generation());
  EXPECT_TRUE(saved.pattern() == again.pattern());
}

TEST_F(LifeCommand, ARefusedRunLeavesTheOldOutput) {
  scratch.write("old.rle", "precious");
  const auto run = scratch.run(
      "accrue life run glider.rle --rule R9,C2,S1-360,B1-360 -g 99999 "
      "--max-memory 2M -o old.rle --stats new.csv");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--max-memory"));
  EXPECT_EQ(scratch.read("old.rle"), "precious");
  EXPECT_THAT(scratch.list(), testing::ElementsAre("glider.rle", "old.rle"));
}

TEST_F(LifeCommand, StatsThatCannotBeWrittenLeaveTheOldOutput) {
  scratch.write("old.rle", "precious");
  EXPECT_EQ(scratch.run("accrue life run glider.rle -g 1 -o old.rle --stats /dev/full").status, 2);
  EXPECT_EQ(scratch.read("old.rle"), "precious");
}

TEST_F(LifeCommand, OnlyAPatternMayReplaceThePattern) {
  scratch.run("ln -s glider.rle soft.png; ln glider.rle hard.csv");
  for (const std::string options :
       {"glider.rle --stats glider.rle", "glider.rle --stats soft.png", "soft.png --stats hard.csv",
        "glider.rle -o soft.png", "- --stats glider.rle < glider.rle",
        "glider.rle --stats - >> glider.rle"}) {
    const auto run = scratch.run("accrue life run -g 4 " + options);
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_THAT(run.err, HasSubstr("would overwrite an input"));
    EXPECT_EQ(scratch.read("glider.rle"), "bo$2bo$3o!");
  }
  EXPECT_EQ(scratch.run("accrue life run glider.rle -g 4 -o glider.rle").status, 0);
  EXPECT_THAT(scratch.read("glider.rle"), HasSubstr("Gen=4"));
}

TEST_F(LifeCommand, WritingOverThePatternKeepsItsComments) {
  scratch.write("p.rle", "#N Small ship\nx = 3, y = 3\nbo$2bo$3o!\nfound on a Tuesday\n");
  EXPECT_EQ(scratch.run("accrue life run p.rle -g 4 -o p.rle").status, 0);
  EXPECT_EQ(scratch.read("p.rle"),
            "#CXRLE Pos=1,1 Gen=4\n#N Small ship\n#C found on a Tuesday\n"
            "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
}

TEST_F(LifeCommand, WritingOverThePatternLosesNothing) {
  for (const auto& [name, text, lost] : std::vector<std::array<std::string, 3>>{
           {"p.rle", "x = 3, y = 1, rule = LifeHistory\nABC!", "the markings"},
           {"p.mc", "[M2]\n#FRAMES 2 0 2^0\n**$\n***$\n#FRAME 0 1\n#FRAME 1 2\n",
            "the other frames"},
           {"p.cells", "!Position: 5,5\nOOO\n", "its position"},
           {"p.lif", "#CXRLE Gen=9\n3o!", "its generation"}}) {
    scratch.write(name, text);
    const auto run = scratch.run(fmt::format("accrue life run {0} -g 1 -o ./{0}", name));
    EXPECT_EQ(run.status, 2) << name;
    EXPECT_THAT(run.err, HasSubstr("would lose " + lost));
    EXPECT_EQ(scratch.read(name), text);
    EXPECT_EQ(scratch.run(fmt::format("accrue life run {0} -g 1 -o new.{0}", name)).status, 0);
  }
}

TEST_F(LifeCommand, APopulationPast64BitsIsAStringInJson) {
  std::string blocks = "[M2]\n**$**$\n";
  for (int level = 4; level <= 34; ++level)
    blocks += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  scratch.write("blocks.mc", blocks);
  EXPECT_THAT(scratch.run("accrue life run blocks.mc -g 0 --json").out,
              HasSubstr(R"("population":"18446744073709551616")"));
}

TEST_F(LifeCommand, ChecksTheChecksumAfterThePatternEnds) {
  scratch.run("{ cat glider.rle; seq 200000; } | gzip > long.gz");
  EXPECT_EQ(scratch.run("accrue life run long.gz -g 1").status, 0);
  std::string damaged = scratch.read("long.gz");
  damaged[damaged.size() - 6] ^= 1;
  scratch.write("long.gz", damaged);
  EXPECT_EQ(scratch.run("accrue life run long.gz -g 1").status, 2);
}

TEST_F(LifeCommand, TakesDevStdoutForADash) {
  scratch.run("echo old > log; accrue life run glider.rle -g 0 --stats /dev/stdout >> log");
  EXPECT_EQ(scratch.read("log"), "old\ngeneration,population,x,y,width,height\n0,5,0,0,3,3\n");
}

TEST_F(LifeCommand, RefusesOptionsThatMakeNoSense) {
  for (const auto& [options, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"", "give PATTERN or --soup"},
           {"glider.rle --seed 2", "not both"},
           {"glider.rle -o a.jpg", "cannot be written as .jpg"},
           {"glider.rle -o - --json", "standard output"},
           {"glider.rle -o a.rle --stats ./a.rle", "the same file"},
           {"glider.rle -o - --stats /dev/stdout", "the same file"},
           {"glider.rle -o - --stats b.csv > b.csv", "the same file"},
           {"glider.rle -o c.rle --stats - > c.rle", "the same file"},
           {"glider.rle --rule 1/1/3 -o a.cells", "two states"},
           {"glider.rle --algorithm quick", "auto, plain, hashlife"},
           {"glider.rle --algorithm hashlife --rule B3/S23:T9", "needs an unbounded rule"},
           {"glider.rle --scale 4", "--scale is for"},
           {"glider.rle -o a.png --fps 4", "--fps is for"},
           {"glider.rle -o a.png --scale 1/3", "1/2, 1/4"},
           {"glider.rle -o a.png --view 1,2,3", "x,y,width,height"},
           {"glider.rle -o a.png --view 0,0,9000,9 --scale 1", "8,192 pixels"},
           {"--soup 9x9 --density half", "--density"},
           {"--soup 9x9 --rule B3/S23:T8", "outside the 8 x 8 grid"}}) {
    const auto run = scratch.run("accrue life run -g 1 " + options);
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_THAT(run.err, HasSubstr(complaint));
  }
}

TEST_F(LifeCommand, IdentifiesAsJson) {
  EXPECT_EQ(scratch.run("accrue life identify glider.rle --json").out,
            R"({"kind":"spaceship","period":4,"dx":1,"dy":1,"speed":"c/4 diagonal","settles_at":0,)"
            R"("apgcode":"xq4_153","min_population":5,"max_population":5,"heat":4.0,)"
            R"("min_rule":"R1,C2,S2-3,B3,NM","max_rule":"R1,C2,S0,2-3,5-8,B3,6-8,NM",)"
            R"("growth":null,"explodes_at":null})"
            "\n");
}

TEST_F(LifeCommand, EveryReportCanGoToAFile) {
  for (const std::string command : {"identify", "rules --count 9", "census"}) {
    const std::string start = "accrue life " + command + " glider.rle ";
    EXPECT_EQ(scratch.run(start + "-o a.txt && " + start + "-o a.json").out, "");
    EXPECT_EQ(scratch.read("a.txt"), scratch.run(start).out);
    EXPECT_EQ(scratch.read("a.json"), scratch.run(start + "--json").out);
    EXPECT_THAT(scratch.run(start + "-o glider.rle").err, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(scratch.read("glider.rle"), "bo$2bo$3o!");
  }
}

TEST_F(LifeCommand, RefusesRleForAVastPatternWithTheRemedy) {
  scratch.write("gun.rle", test::kGliderGun);
  const auto run = scratch.run("accrue life run gun.rle -g 3000000000 -o far.rle");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("ends in .mc"));
  EXPECT_THAT(scratch.list(), testing::ElementsAre("glider.rle", "gun.rle"));
}

TEST_F(LifeCommand, CtrlCKeepsTheSoupsCounted) {
  // On a slow machine the signal may come before the first soup is counted.
  const auto run = scratch.run(
      "for pause in 0.1 0.4 2 10; do"
      "  accrue life search --soups 999999999999 -o haul > /dev/null & sleep $pause;"
      "  kill -TERM $!; wait $!; [ ! -s haul ] || break; done;"
      "accrue life search --soups $(sed -n 's/@NUM_SOUPS //p' haul) -o - | cmp - haul");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.err, HasSubstr("go on with --first"));
}

TEST_F(LifeCommand, GollyContinuesOurMacrocellFilesAndWeContinueItsFiles) {
  if (!test::is_installed("bgolly")) GTEST_SKIP() << "Golly is not installed";
  for (const auto& [rule, algorithm] :
       {std::pair{"B3/S23", "HashLife"}, {"345/2/4", "Generations"}}) {
    const auto run =
        scratch.run(fmt::format("accrue life run --soup 70x50 --rule {} -g 0 -o start.mc && "
                                "bgolly -a {} -q -q -m 25 -o golly.mc start.mc && "
                                "accrue life run start.mc -g 25 -o ours.rle",
                                rule, algorithm));
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(read_universe(scratch.path("ours.rle")).pattern() ==
                read_universe(scratch.path("golly.mc")).pattern())
        << rule;
  }
}

TEST_F(LifeCommand, GollyContinuesOurFilesAndWeContinueItsFiles) {
  if (!test::is_installed("bgolly")) GTEST_SKIP() << "Golly is not installed";
  for (const std::string_view rule :
       {"R5,C0,M1,S34..58,B28..45,NM", "R5,C0,M1,S27..47,B22..36,NC:T70,61",
        "R3,C40,M0,S6..15,B5..9,NN:P81,64"}) {
    const auto run = scratch.run(
        fmt::format("accrue life run --soup 60x60 --density 0.4 --rule {} -g 5 -o start.rle && "
                    "bgolly -a 'Larger than Life' -q -q -m 25 -o golly.rle start.rle && "
                    "accrue life run start.rle -g 20 -o ours.rle",
                    rule));
    ASSERT_EQ(run.status, 0) << run.err;
    const auto cornered = [&](std::string_view name) {
      const Pattern pattern = read_universe(scratch.path(name)).pattern();
      return pattern.moved_by(-pattern.box().x, -pattern.box().y);
    };
    EXPECT_GT(cornered("ours.rle").population(), 0U);
    EXPECT_TRUE(cornered("ours.rle") == cornered("golly.rle")) << rule;
  }
}

}  // namespace
}  // namespace accrue::life
