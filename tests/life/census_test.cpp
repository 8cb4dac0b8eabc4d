#include "accrue/life/census.hpp"

#include <sstream>

#include "life/objects/orientation.hpp"
#include "life/search/patch_field.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

using Counts = std::map<std::string, std::uint64_t>;
using testing::HasSubstr;

Counts counts_of(const Universe& universe, const SettleLimits& limits = {}) {
  const Census found = census(universe, limits);
  Counts counts;
  for (const auto& [code, entry] : found.entries) counts[code] = entry.count;
  if (!found.unfinished.empty()) counts["unfinished"] = 1;
  return counts;
}

Counts counts_of(std::string_view text, std::string_view rule = "B3/S23") {
  return counts_of(parse_universe(text, Rule(rule)));
}

using Patches = test::EveryExecution;

TEST_P(Patches, StepAsTheTwinDoes) {
  static const std::vector<test::World> kWorlds = [] {
    runtime::Random random(15);
    std::vector<test::World> worlds;
    for (const char shape : std::string_view("MMMNC+HA3@WG")) {
      const int range = worlds.size() < 2              ? 1
                        : shape == 'G' || shape == 'W' ? 2
                                                       : random.between(1, 3);
      worlds.push_back(test::random_world(
          {.range = range, .shape = shape, .width = 20, .height = 9}, Field::kStride, random));
    }
    for (const int range : {4, 5, 7}) {
      worlds.push_back(test::random_world(
          {.range = range, .shape = range == 4 ? 'N' : 'X', .width = 9, .height = 9},
          Field::kStride, random));
    }
    return worlds;
  }();
  runtime::Job job(GetParam(), "");
  int tried = 0;
  for (const test::World& world : kWorlds) {
    const Rule rule(test::spell(world.rule));
    if (!PatchField::can_run(spec_of(rule))) continue;
    ++tried;
    const auto field = std::make_unique<PatchField>(spec_of(rule), job);
    field->load(runs_of(test::to_pattern(world.start)));
    field->advance();
    Runs cells;
    field->read(cells);
    EXPECT_EQ(cells, runs_of(test::to_pattern(world.end))) << rule.text();
    EXPECT_EQ(field->population(), world.end.size());
  }
  EXPECT_GE(tried, 12);
}

TEST_P(Patches, SleepAndWakeWithoutChangingACell) {
  runtime::Job job(GetParam(), "");
  for (const char* name :
       {"Life", "HighLife", "Bosco", "r2b263060se00068", "R7,C0,M1,S63..109,B63..84,NM"}) {
    Universe plain(Rule(name), soup({-30, -20, 70, 50}, 0.45, 3));
    const auto field = std::make_unique<PatchField>(spec_of(plain.rule()), job);
    field->load(runs_of(plain.pattern()));
    Runs cells;
    for (int stride = 0; stride < 12; ++stride) {
      plain.step(Field::kStride);
      field->advance();
      field->read(cells);
      ASSERT_EQ(cells, runs_of(plain.pattern())) << name << ' ' << stride;
    }
  }
}

ACCRUE_ON_EVERY_EXECUTION(Patches);

TEST(LifeCensus, CountsTheRPentomino) {
  EXPECT_EQ(counts_of("b2o$2o$bo!"), (Counts{{"xs4_33", 8},
                                             {"xq4_153", 6},
                                             {"xs6_696", 4},
                                             {"xp2_7", 4},
                                             {"xs5_253", 1},
                                             {"xs7_2596", 1},
                                             {"xs6_356", 1}}));
}

TEST(LifeCensus, SplitsOnlyWhatRunsAlone) {
  EXPECT_EQ(counts_of("2ob2o$2ob2o!"), (Counts{{"xs4_33", 2}}));
  EXPECT_EQ(counts_of("2o$2o$2b2o$2b2o!"), (Counts{{"xp2_318c", 1}}));
  // Neither table stands alone, and a table needs its block.
  EXPECT_EQ(counts_of("xs12_raar"), (Counts{{"xs12_raar", 1}}));
  EXPECT_EQ(counts_of("o2bo$4o2$2o$2o!"), (Counts{{"xs10_32qr", 1}}));
  EXPECT_EQ(counts_of("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").size(), 1U);
}

TEST(LifeCensus, JoinsPartsThatRepeatOnlyTogether) {
  const std::string shuttle = "xp30_w33z8kqrqk8zzzx33";
  EXPECT_EQ(counts_of(shuttle), (Counts{{shuttle, 1}}));
  const std::string pair = "xq50_gs677vuussz17cssvff77y4oc6euusssozye7cosuvfff7";
  EXPECT_EQ(counts_of(pair, "Bosco"), (Counts{{pair, 1}}));
}

TEST(LifeCensus, WaitsForShipsThatWillMeet) {
  // The R-pentomino keeps the field busy while the others approach, leave and cross.
  for (const int distance : {150, 400, 1001}) {
    for (const char* ship : {"bo$2bo$3o!", "3o$2bo$bo!", "o2bo$4bo$o3bo$b4o!"}) {
      Pattern cells = parse_universe("b2o$2o$bo!").pattern();
      const int dy = ship[0] == 'b' ? -distance : ship[0] == '3' ? distance : 0;
      parse_universe(ship)
          .pattern()
          .moved_by(-distance, dy)
          .for_each_run([&](const life::Run& run) { cells.set(run); });
      Universe universe(Rule(), cells);
      const Counts early = counts_of(universe);
      universe.step(9000);
      EXPECT_EQ(early, counts_of(universe)) << distance << ' ' << ship;
    }
  }
  EXPECT_EQ(counts_of("bo$2bo$3o2000$2003b2o$2003b2o!").count("xq4_153"), 0U);
}

TEST(LifeCensus, ListsWhatGrowsOrRunsOnAsUnfinished) {
  const Counts unfinished{{"unfinished", 1}};
  const Universe gun = parse_universe(test::kGliderGun);
  EXPECT_EQ(counts_of(gun, {.max_population = 500}), unfinished);
  EXPECT_EQ(counts_of(parse_universe("b2o$2o$bo!"), {.max_generations = 1000}), unfinished);
  EXPECT_EQ(counts_of(parse_universe("b2o$2o$bo!"), {.max_generations = 1200}).size(), 7U);
}

TEST(LifeCensus, RunsOnGrids) {
  EXPECT_EQ(counts_of("bo$2bo$3o!", "B3/S23:T20,20"), (Counts{{"xq4_153", 1}}));
  EXPECT_EQ(counts_of("bo$2bo$3o!", "B3/S23:P20,20"), (Counts{{"xs4_33", 1}}));
  EXPECT_EQ(counts_of("o8bo$9$o8bo!", "B3/S23:T10,11"), (Counts{{"xs4_33", 1}}));
  EXPECT_EQ(counts_of("4o!", "B3/S23:T4,9").count("unfinished"), 1U);
  EXPECT_REFUSED(counts_of("o!", "/0/3:T9"), InputError, "no objects to count");
}

TEST(LifeCensus, NamesAnObjectAlikeInEveryOrientationOfItsLattice) {
  for (const char* text : {"B2/S34H", "B456/S12L", "R2,C2,S2-3,B3,N+", "R1,C2,S2-3,B3,N@df"}) {
    const Rule rule(text);
    const auto turns = orientations_of(spec_of(rule));
    EXPECT_EQ(turns.size(), text[0] == 'B' ? 12U : text[1] == '2' ? 8U : 2U) << text;
    const Pattern start = soup({0, 0, 9, 9}, 0.45, 4);
    const Counts expected = counts_of({rule, start});
    for (const Orientation& turn : turns) {
      Pattern turned;
      for (const auto& [at, state] : test::to_cells(start)) {
        const Offset image = turn({at.first, at.second});
        turned.set({image.dx, image.dy});
      }
      EXPECT_EQ(counts_of({rule, turned}), expected) << text;
    }
    EXPECT_FALSE(expected.empty()) << text;
    for (const auto& [code, count] : expected)
      EXPECT_EQ(counts_of(code, text), (Counts{{code, 1}}));
  }
}

TEST(LifeCensus, CountsALongRowOfShips) {
  Pattern cells;
  const Pattern glider = parse_universe("bo$2bo$3o!").pattern();
  for (std::int64_t x = 0; x < 6000; x += 30)
    glider.moved_by(x, 0).for_each_run([&](const life::Run& run) { cells.set(run); });
  EXPECT_EQ(census({Rule(), cells}).entries.at("xq4_153").count, 200U);

  // An eater takes one of them, long after all have left the field.
  parse_universe("2o$obo$2bo$2b2o!")
      .pattern()
      .moved_by(3000 + 304, 304)
      .for_each_run([&](const life::Run& run) { cells.set(run); });
  Universe later(Rule(), cells);
  later.step(1400);
  ASSERT_EQ(later.population(), 199 * 5 + 7);
  EXPECT_EQ(census({Rule(), cells}).entries.at("xq4_153").count, 199U);
}

TEST(LifeCensus, MergesInAnyOrder) {
  const Census a{2, {{"xs4_33", {12, {1, 3, 5, 7, 9, 11, 13}}}}, {4}};
  const Census b{3, {{"xs4_33", {9, {0, 2, 6, 8, 10, 12}}}, {"xp2_7", {1, {2}}}}, {3, 14}};
  Census forward = a;
  Census backward = b;
  forward.merge(b);
  backward.merge(a);
  EXPECT_EQ(forward, backward);
  EXPECT_EQ(forward,
            (Census{5,
                    {{"xs4_33", {21, {0, 1, 2, 3, 5, 6, 7, 8, 9, 10}}}, {"xp2_7", {1, {2}}}},
                    {3, 4, 14}}));
  EXPECT_EQ(forward.rare_count(), 1U);
}

TEST(Apgcode, IsAPatternFile) {
  EXPECT_TRUE(parse_universe("xq4_153\n").pattern() == parse_universe("3o$2bo$bo!").pattern());
  EXPECT_TRUE(parse_universe("\xef\xbb\xbf# a note\r\n  XS4_33 \r\n").pattern() ==
              pattern_of_apgcode("xs4_33"));
  EXPECT_EQ(parse_universe("xp2_7/b36s23").rule(), Rule("HighLife"));
  EXPECT_EQ(pattern_of_apgcode("xp2_1yzy01zzw1").box(), (Box{0, 0, 45, 11}));
  EXPECT_EQ(pattern_of_apgcode("xq1_11_66_22", Rule("g4b2s345")).at(0, 2), 3);
}

TEST(Apgcode, SaysWhatIsMalformed) {
  for (const auto& [code, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"xs4_3-3", "expected a letter or a digit"},
           {"xs5_33", "says 5 cells, but spells 4"},
           {"xp2_7y", "must follow \"y\""},
           {"xq4_", "no cells follow"},
           {"xq4", "must start like"},
           {"xq_153", "must start like"},
           {"xp0_7", "must start like"},
           {"xr4_153", "must start like"},
           {"ov_p177", "only codes that start"},
           {"yl144_1_16_afb5", "only codes that start"},
           {"xq1_11_66_22", "a rule with 2 states"}}) {
    EXPECT_REFUSED(parse_universe(code), InputError, complaint) << code;
  }
}

TEST(Gallery, DrawsTheCommonAndTheRare) {
  Census found{.soups = 9,
               .entries = {{"xs4_33", {90, {0}}},
                           {"xs6_696", {50, {0}}},
                           {"xs4_252", {30, {0}}},
                           {"xs5_253", {20, {0}}},
                           {"xq4_153", {40, {0}}},
                           {"ov_p177", {1, {8}}}}};
  std::ostringstream out;
  write_gallery(out, found, Rule(), 4);
  EXPECT_THAT(out.str(), HasSubstr("9 soups, 231 objects, 6 kinds, 4 shown"));
  EXPECT_THAT(out.str(), HasSubstr(R"(d="M0 0h2v1h-2zM0 1h2v1h-2z")"));
  EXPECT_THAT(out.str(), HasSubstr("xq4_153"));
  EXPECT_THAT(out.str(), HasSubstr(">1 rare<"));
  EXPECT_THAT(out.str(), testing::Not(HasSubstr("xs6_696")));
}

}  // namespace
}  // namespace accrue::life
