#include "life/identify/rule_range.hpp"

#include "accrue/life/rule_search.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

using Growth = Identity::Growth;

Identity measured(std::string_view text, std::string_view rule = "B3/S23",
                  std::uint64_t most = 10'000, const IdentifyOptions& options = {}) {
  return identify(parse_universe(text, Rule(rule)), most, options);
}

using RuleRanges = test::EveryExecution;

// A count matters just if changing it changes the twin's next generation.
TEST_P(RuleRanges, HoldJustTheCountsThatMatter) {
  runtime::Random random(152);
  for (const char shape : std::string_view("MNCHL3G@")) {
    const char grid = "\0PT"[random.below(3)];
    const test::World world = test::random_world({.range = shape == 'G' ? 1 : 2,
                                                  .states = random.between(2, 3),
                                                  .shape = shape,
                                                  .grid = grid,
                                                  .width = 6,
                                                  .height = 4},
                                                 1, random);
    const auto plan = plan_steps(Rule(test::spell(world.rule)));
    runtime::Job job(GetParam(), "");
    RuleRange range(*plan, job);
    Pattern cells = test::to_pattern(world.start);
    planes_of(cells).resize(planes_for(world.rule.states));
    range.add_generation(planes_of(cells), 0);

    naive::LifeRule least = world.rule;
    naive::LifeRule most = world.rule;
    for (const auto part : {&naive::LifeRule::birth, &naive::LifeRule::survival}) {
      const int first = part == &naive::LifeRule::birth && grid == 0 ? 1 : 0;
      for (int count = first; count <= birth_sums(spec_of(plan->rule)).most; ++count) {
        naive::LifeRule other = world.rule;
        if ((other.*part).erase(count) == 0) (other.*part).insert(count);
        if (naive::step(other, world.start, 1) != world.end) continue;
        (least.*part).erase(count);
        (most.*part).insert(count);
      }
    }
    EXPECT_EQ(range.least(), Rule(test::spell(least)).text());
    EXPECT_EQ(range.most(), Rule(test::spell(most)).text());
  }
}

ACCRUE_ON_EVERY_EXECUTION(RuleRanges);

TEST(Identify, MeasuresTheCycleAndTheRulesFromTheStart) {
  const Identity pulsar = measured("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
  EXPECT_EQ(pulsar.min_population, 48U);
  EXPECT_EQ(pulsar.max_population, 72U);
  EXPECT_DOUBLE_EQ(pulsar.heat, 128.0 / 3);

  const Identity block = measured("2o$o!");
  EXPECT_EQ(block.apgcode, "xs4_33");
  EXPECT_EQ(block.min_population, 4U);
  EXPECT_EQ(block.min_rule, "R1,C2,S2-3,B3,NM");
  EXPECT_EQ(measured("2o$2o!").min_rule, "R1,C2,S3,B,NM");
  EXPECT_EQ(measured("o!").max_rule, "R1,C2,S1-8,B2-8,NM");
  EXPECT_EQ(measured("xq1_11_66_22", "g4b2s345").heat, 8);
}

TEST(Identify, NamesOnAGridOnlyWhatCanDoWithoutIt) {
  EXPECT_EQ(measured("bo$2bo$3o!", "B3/S23:T9,9").apgcode, "xq4_153");
  EXPECT_EQ(measured("o8bo$9$o8bo!", "B3/S23:T10,11").apgcode, "xs4_33");
  const Identity stripe = measured("4o!", "B3/S23:T4,2");
  EXPECT_EQ(stripe.kind, Identity::Kind::kStillLife);
  EXPECT_EQ(stripe.apgcode, "");
}

TEST(Identify, FollowsABlinkingBackgroundFromEitherGeneration) {
  Universe ship = parse_universe("2b3o$obob2o$o2bobo$6o$3bobo$3bobo!", Rule("B01235/S13456"));
  const Identity even = identify(ship);
  for (const std::string& rule : {even.min_rule, even.max_rule}) {
    Universe same(Rule(rule), ship.pattern());
    Universe own = ship;
    same.step(41);
    own.step(41);
    EXPECT_TRUE(same.pattern() == own.pattern()) << rule;
  }
  ship.step();
  const Identity odd = identify(ship);
  EXPECT_EQ(odd.period, 20U);
  EXPECT_EQ(odd.apgcode, even.apgcode);
  EXPECT_EQ(odd.max_rule, even.max_rule);
  // Its cells are the same in every generation, but not what they stand for.
  EXPECT_EQ(measured("o!", "B012345678/S").period, 2U);
}

TEST(Identify, TellsGrowth) {
  EXPECT_EQ(measured(test::kGliderGun, "Life", 600).growth, Growth::kLinear);
  EXPECT_EQ(measured("2b3o$bo2bo$o3bo$o2bo$3o!", "HighLife", 2000).growth, Growth::kLinear);
  for (const std::uint64_t most : {300, 700, 1500}) {
    EXPECT_EQ(measured("b2o$2o$bo!", "Life", most).growth, Growth::kUnknown) << most;
  }
  const Identity explosion = measured("2o!", "R2,C2,S3-8,B2-7");
  EXPECT_EQ(explosion.growth, Growth::kQuadratic);
  EXPECT_LT(explosion.explodes_at.value_or(9999), 200U);
  const Identity left_to_run = measured("2o!", "R2,C2,S3-8,B2-7", 200, {.keeps_going = true});
  EXPECT_EQ(left_to_run.growth, Growth::kQuadratic);
  EXPECT_EQ(left_to_run.explodes_at, std::nullopt);
}

RuleFinds finds_of(const RuleSearch& plan, const Execution& execution = {}) {
  RuleFinds found;
  search_rules(parse_universe("bo$2bo$3o!"), plan, found, execution);
  return found;
}

std::vector<std::string> rules_in(const RuleFinds& found) {
  std::vector<std::string> rules;
  rules.reserve(found.finds.size());
  for (const RuleFind& find : found.finds) rules.push_back(find.rule);
  return rules;
}

TEST(LifeRules, TriesEveryRuleIfTheyAreFew) {
  const RuleFinds found = finds_of({Rule("B3/S2"), Rule("B36/S023"), 8});
  EXPECT_EQ(found.free_counts, 3U);
  EXPECT_EQ(found.tried, 8U);
  std::set<std::string> gliders;
  for (const RuleFind& find : found.finds) {
    EXPECT_EQ(find.identity, identify(parse_universe("bo$2bo$3o!", Rule(find.rule)), 1000));
    if (find.identity.apgcode == "xq4_153") gliders.insert(Rule(find.rule).catagolue_name());
  }
  EXPECT_THAT(gliders, testing::ElementsAre("b36s023", "b36s23", "b3s023", "b3s23"));
}

TEST(LifeRules, SamplesWithoutRepeatsWhateverTheThreads) {
  RuleSearch plan{Rule("B3/S23"), Rule("B3678/S0235678"), 200};
  const std::vector<std::string> rules = rules_in(finds_of(plan, {.threads = 1}));
  EXPECT_EQ(std::set(rules.begin(), rules.end()).size(), 200U);
  EXPECT_EQ(rules_in(finds_of(plan, {.threads = 3})), rules);
  plan.seed = 2;
  EXPECT_NE(rules_in(finds_of(plan)), rules);
}

TEST(LifeRules, TakesAMissingEndFromThePattern) {
  const RuleFinds found = finds_of({.max_rule = Rule("B36/S23")});
  EXPECT_THAT(rules_in(found), testing::ElementsAre("R1,C2,S2-3,B3,NM", "R1,C2,S2-3,B3,6,NM"));
  EXPECT_REFUSED(finds_of({.max_generations = 3}), InputError, "no range of rules");
}

TEST(Identify, MeasuresOnlyIfAsked) {
  const Identity brief = measured("3o!", "Life", 9, {.measures = false});
  EXPECT_EQ(brief.period, 2U);
  EXPECT_EQ(brief.apgcode + brief.min_rule, "");
}

TEST(LifeRules, RefusesEndsThatDoNotFit) {
  EXPECT_REFUSED(finds_of({Rule("B36/S23"), Rule("B3/S234")}), InputError, "a count in B");
  EXPECT_REFUSED(finds_of({Rule("B3/S23"), Rule("B3/S23H")}), InputError, "neighbourhoods");
  EXPECT_REFUSED(finds_of({Rule("B3/S23"), Rule("23/3/3")}), InputError, "states");
  EXPECT_REFUSED(finds_of({Rule("B3/S23"), Rule("B3/S23:T9")}), InputError, "grids");
}

}  // namespace
}  // namespace accrue::life
