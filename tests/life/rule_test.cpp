#include "accrue/life/rule.hpp"

#include <gtest/gtest.h>

#include "accrue/life/universe.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

Pattern soup_after_steps(std::string_view rule) {
  Universe universe(Rule(rule), soup({-15, -15, 30, 30}, 0.45, 3));
  universe.step(4);
  return universe.pattern();
}

TEST(Rule, EveryNotationOfARuleStepsAlike) {
  const std::vector<std::vector<std::string_view>> spellings{
      {"B3/S23", "b3s23", "S23/B3", "23/3", "Life", "R1,C0,M0,S2..3,B3..3,NM",
       "r1,c1,m1,s3..4,b3..3,nm", "R1,C2,S3,2,B3", "1,3,3,3,4", "r1b3t3s3t4", "R1,C2,S2-3,B3,N@ff",
       "R1,C2,S2-3,B3,NW111101111", "B3_S23", "B3/S23,", "B3\xc2\xa0/S23", "LifeHistory",
       "b3s23super", "Conway's Game of Life"},
      {"R1,C2,S3-4,B3,NW111111111", "R1,C0,M0,S3..4,B3..3,NW111111111",
       "R1,C0,M1,S3..4,B3..3,NW111111111"},
      {"B45/S34XYL", "34xy/45l", "R1,C2,S3-4,10-11,B4-5,NL"},
      {"B3678/S34678", "Day & Night", "day and night"},
      {"/2/3", "Brian's Brain", "Brian\u2019s Brain", "BriansBrain"},
      {"R5,C0,M1,S34..58,B34..45,NM", "5,34,45,34,58", "r5b34t45s34t58", "Bosco", "Bosco's Rule",
       " R5, C2, S33-57, B34-45 "},
      {"345/2/4", "Star Wars", "345_2_4", "B2/S345/4", "B2/S345/C4", "R1,C4,S3-5,B2",
       "g4r1b2t2s4t6"},
      {"B2/S13V", "R1,C2,S1,3,B2,NN"},
      {"B2/S34H", "R1,C2,S3-4,B2,NH"},
      {"B2/S", "B2", "R1,C2,S,B2", "/2"},
      {"R1,C0,M1,S7..10,B5..6,NG", "R1,C2,S6-9,B5-6,NW121242121"}};
  for (const auto& alike : spellings) {
    const Pattern expected = soup_after_steps(alike.front());
    EXPECT_GT(expected.population(), 0U) << alike.front();
    for (const std::string_view text : alike) {
      EXPECT_TRUE(soup_after_steps(text) == expected) << text;
      EXPECT_TRUE(soup_after_steps(Rule(text).text()) == expected) << text;
    }
  }
}

TEST(Rule, IsSpelledAsGollySpellsIt) {
  EXPECT_EQ(Rule("s23b3:t30").text(), "B3/S23:T30,30");
  EXPECT_EQ(Rule("5,34,45,34,58").text(), "R5,C0,M1,S34..58,B34..45,NM");
  EXPECT_EQ(Rule("r2,c2,s12,6-9,b7,8,nn").text(), "R2,C2,S6-9,12,B7-8,NN");
  EXPECT_EQ(Rule("B2/S345/C4").text(), "345/2/4");
  EXPECT_EQ(Rule("HighLifeHistory:T30,").text(), "B36/S23:T30,30");
  EXPECT_EQ(Rule("B1/SL").text(), "R1,C2,S,B1,NL");
  EXPECT_EQ(Rule("R1,C2,M1,S2,4,B3,NW111111111").text(), "R1,C2,S2,4,B3,NW111111111");
}

TEST(Rule, PlacesItsGridAroundTheOrigin) {
  const Rule rule("R7,C9,S,B1:P5,4");
  EXPECT_EQ(rule.grid(), (Box{-2, -2, 5, 4}));
  EXPECT_EQ(rule.topology(), Topology::kPlane);
  EXPECT_EQ(rule.range(), 7);
  EXPECT_EQ(rule.states(), 9);
}

TEST(Rule, ReadsAndWritesCataloguesNames) {
  EXPECT_EQ(Rule("r2b263060se00068"), Rule("R2,C2,S4,6-7,22-24,B6-7,13-14,18-19,22,NM"));
  EXPECT_EQ(Rule("g3r2b000070s00007cz"), Rule("R2,C3,S0,3-7,B5-7,NM"));
  for (const char* name : {"b3s23", "b0124s0", "g4b2s345", "b2s34h", "r5b34t45s34t58",
                           "g4r2b7t9s7t12", "r2b263060se00068", "g3r2b000070s00007cz"}) {
    EXPECT_EQ(Rule(name).catagolue_name(), name);
  }
  EXPECT_EQ(Rule("R5,C2,S33-57,B34-45").catagolue_name(), "r5b34t45s34t58");
  EXPECT_EQ(Rule("R2,C2,S3,B4,NN").catagolue_name(), "R2,C2,S3,B4,NN");
  EXPECT_EQ(Rule("B3/S23:T9").catagolue_name(), "B3/S23:T9,9");
}

TEST(Rule, ReadsBackWhatItWritesWithACountThatOnlyM1Allows) {
  EXPECT_EQ(Rule("R1,C0,M1,S,B9").text(), "R1,C2,S,B,NM");
  for (const char* text : {"R1,C0,M1,S,B9", "R1,C0,M1,S2,9,B3,8..9", "R1,C0,M1,S,B3..5,NN",
                           "R1,C0,M1,S,B17,NG", "R1,C0,M1,S,B8..9,N@ff", "R1,C0,M1,S1..9,B9..9"}) {
    const Rule again(Rule(text).text());
    EXPECT_EQ(again, Rule(text));
    EXPECT_EQ(again.birth(), Rule(text).birth()) << text;
  }
}

TEST(Rule, MovesToAnotherGrid) {
  EXPECT_EQ(Rule().on_grid(Topology::kTorus, 5, 4), Rule("B3/S23:T5,4"));
  EXPECT_EQ(Rule("B3/S23:T9").on_grid(Topology::kPlane, 5, 4).grid(), (Box{-2, -2, 5, 4}));
  EXPECT_EQ(Rule("B3/S23:T9").on_grid(Topology::kUnbounded), Rule());
  EXPECT_EQ(Rule("B3/S23:T9").on_grid(Topology::kUnbounded).grid(), Rule().grid());
  EXPECT_REFUSED(Rule().on_grid(Topology::kTorus), InputError, "side of the grid");
  EXPECT_REFUSED(Rule("/0/3:T9").on_grid(Topology::kUnbounded), InputError, "bounded grid");
}

TEST(Rule, GivesItsCountsAsItsTextDoes) {
  using Ranges = std::vector<CountRange>;
  const Rule bosco("Bosco");
  EXPECT_EQ(bosco.birth(), (Ranges{{34, 45}}));
  EXPECT_EQ(bosco.survival(), (Ranges{{34, 58}}));
  EXPECT_TRUE(bosco.counts_centre());
  const Rule cross("R1,C3,M1,S0,3-4,B1,NN");
  EXPECT_EQ(cross.survival(), (Ranges{{2, 3}}));
  EXPECT_FALSE(cross.counts_centre());
  EXPECT_EQ(cross.weights().box, (Box{-1, -1, 3, 3}));
  EXPECT_EQ(cross.weights().values, (std::vector{0, 1, 0, 1, 0, 1, 0, 1, 0}));
  EXPECT_EQ(cross.state_weights(), (std::vector{0, 1, 0}));
  EXPECT_EQ(Rule("B2/S34H").lattice(), Lattice::kHexagonal);
}

std::set<int> members_of(const std::vector<CountRange>& ranges) {
  std::set<int> counts;
  for (const CountRange range : ranges) {
    for (auto count = range.least; count <= range.most; ++count) counts.insert(count);
  }
  return counts;
}

TEST(Rule, ItsDataAloneIsEnoughToRunIt) {
  for (const std::string_view text :
       {"Life", "Bosco", "Star Wars", "B45/S34XYL", "R2,C0,M1,S4..9,B4..6,N@7dbdbe",
        "R1,C0,M1,S7..10,B5..6,NG", "R1,C2,S6-9,B5-6,NG", "R1,C0,M1,S3..4,B3..3,NW1191a1121",
        "R1,C3,S3-7,B4-5,NW111211111,012"}) {
    const Rule rule(text);
    const Weights weights = rule.weights();
    naive::LifeRule twin{.range = static_cast<int>(-weights.box.x),
                         .states = rule.states(),
                         .shape = 'W',
                         .state_weights = rule.state_weights(),
                         .alternates = rule.lattice() == Lattice::kTriangular,
                         .survival = members_of(rule.survival()),
                         .birth = members_of(rule.birth())};
    const std::int64_t blank = (weights.box.width - weights.box.height) / 2 * weights.box.width;
    twin.table.resize(weights.values.size() + 2 * blank);
    std::ranges::copy(weights.values, twin.table.begin() + blank);
    const naive::Cells end =
        naive::step(twin, test::to_cells(soup({-15, -15, 30, 30}, 0.45, 3)), 4);
    EXPECT_FALSE(end.empty()) << text;
    EXPECT_EQ(test::to_cells(soup_after_steps(text)), end) << text;
  }
}

TEST(Rule, NamesThePartThatIsWrong) {
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"", "empty"},
           {"R501,C0,M1,S1..2,B1..2,NM", "range R must be from 1 to 500"},
           {"R1,C257,S,B1", "states C must be from 0 to 256"},
           {"R1,C0,M2,S1..2,B1..2,NM", "middle M"},
           {"R1,C0,M0,S3..2,B1..2,NM", "S3..2 is reversed"},
           {"R1,C0,M0,S2..9,B3..3,NM", "S names a count of 9"},
           {"R1,C2,S2,B3,NQ", "neighbourhood"},
           {"R251,C2,S2,B3,NL", "up to 250"},
           {"R51,C2,S2,B3,NG", "up to 50"},
           {"R2,C2,S2,B3,N@fff", "6 hexadecimal digits"},
           {"R1,C2,S2,B3,NW11111111g", "not a hexadecimal digit"},
           {"R1,C3,S2,B3,NW111111111,01", "each of the 3 states"},
           {"R1,C2,S2,B3,NW111111111,11", "weight for state 0 needs a bounded grid"},
           {"/0/3", "birth on 0 with more than two states needs a bounded grid"},
           {"r2b26306se00068", "B takes 6 hexadecimal digits"},
           {"345/2/4History", "two states"},
           {"WireWorld", "named rule tables"},
           {"B3/S23:K10*,10", "Klein bottle"},
           {"B3/S23:C10,10", "cross-surface"},
           {"B3/S23:S10", "sphere"},
           {"B3/S23:T10+1,10", "shifted"},
           {"B3/S23:T0,10", "side of 0"}}) {
    EXPECT_REFUSED(Rule{text}, InputError, complaint) << text;
  }
}

}  // namespace
}  // namespace accrue::life
