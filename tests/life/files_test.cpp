#include "accrue/life/files.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "life/reading.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

using test::written;

Box box_read_from(std::string_view text) { return parse_universe(text).pattern().box(); }

TEST(Files, EverySpellingOfAGliderReadsAlike) {
  for (const std::string_view text : {
           "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
           "\xef\xbb\xbf#N Glider\r\n\r\n x=3,y=3,rule=b3s23 \r\nb o$\r\n#C inside\r\n2\r\nbo$3o",
           "X = 3 Y = 3\n.A$2.A$3A! and then some prose\n",
           "x=3, y=3, h=-1, v=-1\nbx$2by$x\n2y!",
           "x = 3, y = 3, h = 0, rule = Conway's Life, v = 0\nbo$2bo$2ox",
           "x\xc2\xa0= 3, y = 3, rule =\xc2\xa0"
           "B3_S23,\nbo$2bo$3o!\nA nice glider!",
           "#MCell\n#GAME Rules table\n#GOLLY B3/S23\n#RULE 1,0,0\n#L .A$..A$3A\n",
           "#P 7 7\nbo$2bo$3o!",
           "!Name: glider\n\n.O\n..O\nOOO\n\n",
           ".o.\r ..*  \rOOO",
           "#Life 1.05\n#D glider\n#N\n#P 1 0\n*\n.*\n#P 0 2\n***\n",
           "#P 0 0\n.*\n..*\n***\n",
           "#Life 1.06\n1 0\n2\t1\n0 2\n1 2\n+2 2\n1 0\n",
           "1 0\n2 1\n0 2\n1 2\n2 2\n",
           "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A\n",
           "Code: Select all\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
           "CODE: SELECT ALL x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
           "Look what I found!\nIt costs $0.\n\n#C glider\nx = 3, y = 3\nbo$2bo$3o!\nNice?",
           "```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\n",
           "```\nbo$2bo$3o\n```\n",
           "`bo$2bo$3o!`",
           "~~~\n O\n  O\nOOO\n~~~\n",
           "[code]x = 3, y = 3\nbo$2bo$3o![/code]",
           "Here:\nTry this: [code]x = 3, y = 3\nbo$2bo$3o![/code]",
           "ok, try [code]x = 3, y = 3\nbo$2bo$3o![/code]",
           "[CODE]#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2[/CODE]",
           "> x = 3, y = 3,\n> rule = B3/S23\n>\n> bo$2bo$3o!\n",
           "#r WireWorld\nx = 3, y = 3, colour = red, rule = Life\nbo$2bo$3o!",
       }) {
    EXPECT_EQ(test::without_comments(parse_universe(text)),
              "#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n")
        << text;
    EXPECT_EQ(test::warnings_about(text), "") << text;
  }
}

TEST(Files, OddStatesOfHistoryAndSuperAreAlive) {
  const std::string plain = written(parse_universe("obobo!"));
  const std::string_view history = "x = 6, y = 1, rule = LifeHistory\nABCDE!";
  EXPECT_EQ(written(parse_universe(history)), plain);
  EXPECT_THAT(test::warnings_about(history), testing::HasSubstr("markings of History and Super"));
  EXPECT_EQ(written(parse_universe("x = 6, y = 1, rule = LifeHistory\nABCDEF!", Rule())), plain);
  EXPECT_EQ(written(parse_universe("MNpA.G!", Rule("B3/S23Super"))), plain);
  EXPECT_EQ(written(parse_universe("#CXRLE Pos=-3,0\nx=7, y=1, rule=B36/S23History:T3\n3BC3D!")),
            written(parse_universe("o!", Rule("B36/S23:T3"))));
}

TEST(Files, WhatMayNotRunAsMeantIsRefused) {
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"x = 3, y = 1\n3o!\n#N next\nx = 2, y = 1\n2o!", "input:4: another pattern"},
           {"x = 3, y = 1\n3o!x = 2, y = 1\n2o!", "input:2: another pattern"},
           {"[code]x = 1, y = 1\no![/code]\nor\n[code]x = 1, y = 1", "input:4: another pattern"},
           {"3o!\n\n2o$2o!", "input:3: another pattern"},
           {"3o!\nx = 1, y = 1\no!", "input:2: another pattern"},
           {"o$o! a domino\nx = 1, y = 1\no!", "input:2: another pattern"},
           {"3o!\n#Life 1.06\n0 0", "input:2: another pattern"},
           {"x = 1, y = 1\no\nx = 1, y = 1\no!", "input:3: another pattern"},
           {"!Name: a\nOO\n!Name: b\nOO", "input:4: rows below a comment may be another"},
           {"#Life 1.05\n**\n#Life 1.05\n**", "input:3: another pattern"},
           {"#Life 1.06\n0 0\n#Life 1.06\n1 1", "input:3: another pattern"},
           {"#MCell\n#L A\n#MCell\n#L A", "input:3: another pattern"},
           {"xp2_7\nxs4_33", "input:2: only comments"},
           {"x = 3, y = 3\nbo$2bo$", "stops in row 3 of 3 with no \"!\""},
           {"x = 3, y = 3\nbo$2bo$2o", "may be cut short"},
           {"x = 3, y = 3\n", "stops in row 1 of 3"},
           {"x = 3, y = 3\nbo$2b\nNice pattern!", "input:3: text starts here before the pattern's"},
           {"x = 3, y = 3, rule = B3/S23 bo$2bo$3o! ", "has a line break been lost?"},
           {"bob\nbbo\nooo\n", "may be cut short"},
           {"x = 3, y = 3\nbo2bo3o!", "is 8 x 1, but its header says 3 x 3"},
           {"x = 1, y = 1, rul = B2/S\no!", "input:1: the header has \"rul\" but no \"rule\""},
           {"#r WireWorld\no!", "input:1: bad rule \"WireWorld\""},
           {"!Rule: Snowflakes\nOO", "input:1: bad rule \"Snowflakes\""},
           {"!Rule: Life\n!Rule: Seeds\nOO", "input:2: an earlier line gives another rule"},
           {"3o!\nrule = B2/S", "input:2: the rule must come before the cells"},
           {"x = 3, y = 2, rule = LifeHistory\n2AF$2A!", "input:2: a cell is in state 6"},
           {"[M2]\n#R LifeSuper\n1 1 6 0 0", "input:3: a cell is in state 6"}}) {
    EXPECT_REFUSED(parse_universe(text), InputError, complaint) << text;
  }
  EXPECT_EQ(parse_universe("!Rule: Snowflakes\nOO", Rule("B2/S")).population(), 2U);
  EXPECT_THAT(test::warnings_about("#MCell\n#RULE 23/3\n#GOLLY B2/S\n#L A"),
              testing::HasSubstr("input:3: #GOLLY is ignored"));
}

TEST(Files, FewerRowsThanTheHeaderSaysAreAWarning) {
  EXPECT_THAT(test::warnings_about("x = 36, y = 9\nobo$10bo5bo7bo$11bo3bo$12b2o!"),
              testing::HasSubstr("input:2: the pattern is 25 x 4, but its header says 36 x 9"));
  EXPECT_EQ(test::warnings_about("x = 9, y = 9, rule = B3/S23:T9,9\n3o!"), "");
}

TEST(Files, ProseBeforeACodeTagIsKept) {
  EXPECT_EQ(parse_universe("> #C a [code] tag\n> 3o!").notes().comments, "#C a [code] tag\n");
  EXPECT_EQ(parse_universe("> Try this: [code]3o![/code]").notes().comments, "#C Try this:\n");
}

TEST(Files, NoFileThatIsCutShortGivesOtherCells) {
  const std::string whole = written({Rule(), soup({0, 0, 30, 9}, 0.4, 3)});
  for (std::size_t size = whole.find("\nx"); size < whole.size(); ++size) {
    try {
      EXPECT_EQ(written(parse_universe(whole.substr(0, size))), whole) << size;
    } catch (const InputError&) {
      EXPECT_LE(size, whole.find('!'));
    }
  }
}

TEST(Files, CommentsPassThroughEveryFormat) {
  const std::string comments =
      "#N Glider\n#O Somebody\n#C   indented, caf\xe9\n#C\n#C Rule: B2/S\n#C Position: 7,7\n"
      "#C x = 1, y = 1\n#C #R 1/1\n";
  const Universe universe = parse_universe(comments + "x = 3, y = 3\nbo$2bo$3o! The end");
  EXPECT_EQ(universe.notes().comments, comments + "#C The end\n");
  for (const Format format :
       {Format::kRle, Format::kMacrocell, Format::kPlainText, Format::kLife106}) {
    EXPECT_EQ(written(parse_universe(written(universe, format))), written(universe))
        << written(universe, format);
  }
  EXPECT_EQ(parse_universe("#MCell\n#D Old\n#SPEED 5\n#L A").notes().comments,
            "#C Old\n#C SPEED 5\n");
}

TEST(Files, AnEmptyPatternHasNoComment) { EXPECT_EQ(parse_universe("!").notes().comments, ""); }

TEST(Files, CommentsStayComments) {
  Universe universe(Rule(), parse_universe("o!").pattern());
  universe.set_notes({"#CXRLE Gen=5\n#R B2/S\r3o!\n#G 7\n!Rule: B2/S\n#Life 1.05"});
  for (const Format format :
       {Format::kRle, Format::kMacrocell, Format::kPlainText, Format::kLife106}) {
    EXPECT_EQ(test::without_comments(parse_universe(written(universe, format))),
              test::without_comments(universe));
  }
}

TEST(Files, LifelibNumbersStatesAsApgcodesDo) {
  const std::string start = "[M2] (lifelib)\n#CLL state-numbering lifelib\n#R B2/S345/5\n";
  const std::string cells = "1 1 10 6 2\n";
  const auto states_of = [](const Universe& universe) {
    std::vector<int> states;
    universe.pattern().for_each_run([&](const life::Run& run) { states.push_back(run.state); });
    return states;
  };
  EXPECT_THAT(states_of(parse_universe(start + cells)), testing::ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(states_of(parse_universe(start + cells, Rule("1/1/9"))),
              testing::ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(states_of(parse_universe(written(parse_universe(start + cells), Format::kMacrocell))),
              testing::ElementsAre(1, 2, 3, 4));
  EXPECT_REFUSED(parse_universe(start + "1 3 0 0 0"), InputError, "3 is no state");
}

TEST(Files, TakesXLifesRuleLineUnlessTheHeaderHasARule) {
  EXPECT_EQ(parse_universe("#r 23/36\nx = 1, y = 1\no!").rule().text(), "B36/S23");
  EXPECT_EQ(parse_universe("#r 23/36\nx = 1, y = 1, rule = B2/S\no!").rule().text(), "B2/S");
  EXPECT_EQ(parse_universe("Rule: HighLife\nx = 1, y = 1\no!").rule().text(), "B36/S23");
}

TEST(Files, CellsGoWhereGollyPutsThem) {
  EXPECT_EQ(box_read_from("#CXRLE Pos=-7,9\nx = 1, y = 1\n2$bo!"), (Box{-6, 11, 1, 1}));
  EXPECT_EQ(box_read_from("x = 5, y = 4, rule = B3/S23:P11,10\no!"), (Box{-2, -2, 1, 1}));
  EXPECT_EQ(box_read_from("x = 50, y = 4, rule = B3/S23:P11,10\no!"), (Box{-5, -5, 1, 1}));
  EXPECT_EQ(box_read_from("#MCell\n#BOARD 10x7\n#WRAP 1\n#L 3A$A"), (Box{-1, 0, 3, 2}));
  EXPECT_EQ(box_read_from("O\n\n.O\n"), (Box{0, 0, 2, 3}));
  EXPECT_EQ(parse_universe("5o!", Rule("B3/S23:T5,1")).pattern().box(), (Box{-2, 0, 5, 1}));
}

TEST(Files, TheRuleComesFromTheFileUnlessOverruled) {
  const auto rule_in = [](std::string_view text) { return parse_universe(text).rule().text(); };
  EXPECT_EQ(rule_in("x = 1, y = 1, rule = R2,C2,S3,B4,N#\no!"), "R2,C2,S3,B4,N#");
  EXPECT_EQ(rule_in("x = 1, y = 1, rule = Day & Night:T9, 8, h = 1\no!"), "B3678/S34678:T9,8");
  EXPECT_EQ(rule_in("#MCell\n#GAME Life\n#GOLLY B36/S23\n#BOARD 8x9\n#L A"), "B36/S23:P8,9");
  EXPECT_EQ(rule_in("#Life 1.05\n#R 125/36\n#P 0 0\n*"), "B36/S125");
  EXPECT_EQ(rule_in("#MCell\n#RULE 1/0/3\n#BOARD 8x9\n#WRAP 0\n#L A"), "1/0/3:P8,9");
  EXPECT_EQ(parse_universe("x = 1, y = 1, rule = WireWorld\no!", Rule("B2/S")).rule().text(),
            "B2/S");
}

TEST(Files, StatesPast24TakeAPrefix) {
  const Pattern rle = parse_universe("x = 3, y = 1, rule = 1/1/256\nXp\nAyO!").pattern();
  EXPECT_EQ(test::to_cells(rle), (naive::Cells{{{0, 0}, 24}, {{1, 0}, 25}, {{2, 0}, 255}}));
  EXPECT_TRUE(parse_universe("#MCell\n#RULE 1/1/256\n#L XaAjO").pattern() == rle);
}

TEST(Files, RleResumesExactly) {
  runtime::Random random(1);
  for (const char shape : test::kLifeShapes) {
    const auto world = test::random_world({.range = 2,
                                           .states = shape == 'M' ? 256 : 3,
                                           .shape = shape,
                                           .grid = "\0PT"[shape % 3],
                                           .width = 70,
                                           .height = 9},
                                          1, random);
    Universe universe(Rule(test::spell(world.rule)), test::to_pattern(world.start));
    universe.set_generation(41);
    const std::string text = written(universe);
    Universe resumed = parse_universe(text);
    resumed.step();
    EXPECT_EQ(test::to_cells(resumed.pattern()), world.end) << text;
    EXPECT_EQ(resumed.generation(), 42U);
    std::istringstream lines(text.substr(text.find('\n', text.find("rule"))));
    for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 70U);
  }
}

TEST(Files, TwoStateFormatsKeepCellsAndRule) {
  const Universe universe(Rule("B36/S23:T200,200"), soup({-90, -20, 150, 40}, 0.01, 1));
  for (const Format format : {Format::kPlainText, Format::kLife106}) {
    const Universe again = parse_universe(written(universe, format));
    EXPECT_TRUE(again.pattern() == universe.pattern());
    EXPECT_EQ(again.rule(), universe.rule());
    EXPECT_EQ(box_read_from(written(parse_universe("x = 0, y = 0\n!"), format)), Box{});
    EXPECT_REFUSED(written(parse_universe("A!", Rule("1/1/3")), format), InputError, "two states");
  }
  EXPECT_REFUSED(written(parse_universe("0 0\n99999 99999"), Format::kPlainText), LimitError,
                 "write RLE");
}

TEST(Files, AMistakeIsNamedWithItsLine) {
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"", "holds no pattern"},
           {"#C only\nx = 3\no!", "input:2: the header must start"},
           {"x = -1, y = 1\no!", "input:1: the header's x"},
           {"x = 1, y = 1, rule = B9/S\no!", "input:1: bad rule"},
           {"x = 1, y = 1\no\no?o!", "input:3: \"?\" is not a cell"},
           {"x = 1, y = 1\n0o!", "input:2: a count must be at least 1"},
           {"x = 1, y = 1\n99999999999999999999o!", "input:2: a count is too large"},
           {"x = 1, y = 1\no12", "cut short"},
           {"x = 1, y = 1\nC!", "input:2: a cell is in state 3"},
           {"x = 1, y = 1, rule = 1/1/256\nyP!", "past the last state"},
           {"x = 6, y = 1, rule = B3/S23:P4,4\n6o!",
            "input:2: live cells lie outside the 4 x 4 grid"},
           {"#CXRLE Pos=1\no!", "input:1: expected x and y"},
           {"#CXRLE Gen=-1\no!", "input:1: Gen must"},
           {"!c\n.O\n.Q\n", "input:3: \"Q\" is not a cell"},
           {"x = 1, y = 1, rule = 1/1/3\nx!", "input:2: \"x\" must come before a letter"},
           {"x = 1, y = 1\nxA!", "input:2: a cell is in state 217"},
           {"x = 1, y = 1, rule = LifeHistory\nG!", "only with states up to 6"},
           {"#Life 1.06\n1 2\n3 4 5\n", "input:3: y must be"},
           {"#MCell\n#GAME Margolus\n", "input:2: the game"},
           {"#MCell\n#RULE 9/9\n#L A\n", "input:2: bad rule"},
           {"#MCell\n#BOARD 2x2\n#L 3A\n", "outside the 2 x 2 grid"}}) {
    EXPECT_REFUSED(parse_universe(text), InputError, complaint) << text;
  }
}

TEST(Files, OnlyLiveCellsTakeMemory) {
  const Execution small{.max_memory = 1 << 20};
  const std::string_view far = "x = 999999999999, y = 999999999999\no999999999997$999999999998bo!";
  EXPECT_EQ(parse_universe(far, {}, small).pattern().population(), 2U);
  EXPECT_REFUSED(parse_universe("999999999999o!"), LimitError, "input:1: this pattern needs more");
  EXPECT_REFUSED_FOR(parse_universe("999999999999o!"), LimitError, Cause::kMemory);
}

}  // namespace
}  // namespace accrue::life
