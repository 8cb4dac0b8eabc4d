// The kernel for rules of range 1, as the patches and HashLife's leaves use it.

#include "life/engine.hpp"
#include "life/worlds.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

Pattern stepped_on(Engine::Choice choice, const Rule& rule, Pattern pattern, std::uint64_t steps,
                   const Execution& execution = {}) {
  std::uint64_t generation = 0;
  Engine(plan_steps(rule), execution, choice).run(planes_of(pattern), generation, steps);
  return pattern;
}

Pattern hashed(const Rule& rule, const Pattern& pattern, std::uint64_t steps,
               const Execution& execution) {
  Universe universe(rule, pattern, execution);
  universe.set_algorithm(Algorithm::kHashLife);
  universe.step(steps);
  return universe.pattern();
}

/// Each logic on each grid. The sides leave patches of many widths at the edges.
std::vector<test::World> worlds_of_range_one() {
  runtime::Random random(241);
  std::vector<test::World> worlds;
  for (const char shape : std::string_view("LMMPPPHG")) {
    for (const char grid : {'\0', 'P', 'T'}) {
      const bool is_life = shape == 'L';
      test::World world = test::random_world({.states = is_life || random.below(2) == 0 ? 2 : 5,
                                              .shape = is_life ? 'M' : shape,
                                              .grid = grid,
                                              .width = random.between(7, 80),
                                              .height = random.between(7, 80)},
                                             0, random);
      if (is_life) world.rule.birth = {3}, world.rule.survival = {2, 3};
      world.generations = random.between(9, 18);
      world.end = naive::step(world.rule, world.start, world.generations);
      worlds.push_back(std::move(world));
    }
  }
  return worlds;
}

using Rows = test::EveryExecution;

TEST_P(Rows, StepAsTheTwinDoes) {
  static const std::vector<test::World> kWorlds = worlds_of_range_one();
  for (const test::World& world : kWorlds) {
    const Rule rule(test::spell(world.rule));
    ASSERT_TRUE(fits_rows(spec_of(rule)) && fits_patches(spec_of(rule)));
    const Pattern start = test::to_pattern(world.start);
    const Pattern end = test::to_pattern(world.end);
    for (const auto choice : {Engine::Choice::kPatches, Engine::Choice::kSparse}) {
      EXPECT_TRUE(stepped_on(choice, rule, start, world.generations, GetParam()) == end)
          << rule.text();
    }
    if (world.rule.grid != 0) continue;
    EXPECT_TRUE(hashed(rule, start, world.generations, GetParam()) == end) << rule.text();
  }
}

// Ash falls asleep and is woken again, ships cross the seams, and backgrounds blink.
TEST_P(Rows, AgreeWithTheSparseStepperOverLongRuns) {
  constexpr std::array kRules{"B3/S23",
                              "B3/S23:T97,49",
                              "B3/S23:P75,50",
                              "B36/S125:T48,72",
                              "B3/S2-i34q",
                              "B2-a/S12:T50,74",
                              "345/3/6",
                              "345/2/4:P60,41",
                              "B01235/S13456",
                              "B0124-k/S1c25",
                              "B013/S2-a3:T40,40",
                              "B2/S34H:T49,49",
                              "R2,C0,M1,S7..11,B7..8,NM:T61,45",
                              "R5,C3,M1,S34..58,B34..45,NM:P56,70"};
  constexpr std::uint64_t kSteps = 203;
  const Pattern start = soup({-20, -20, 40, 40}, 0.45, 4);
  static const std::vector<Pattern> kEnds = [&] {
    std::vector<Pattern> ends(kRules.size());
    std::ranges::transform(kRules, ends.begin(), [&](const char* rule) {
      return stepped_on(Engine::Choice::kSparse, Rule(rule), start, kSteps);
    });
    return ends;
  }();
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    const Rule rule(kRules[i]);
    EXPECT_TRUE(stepped_on(Engine::Choice::kPatches, rule, start, kSteps, GetParam()) == kEnds[i])
        << kRules[i];
    if (rule.topology() != Topology::kUnbounded) continue;
    EXPECT_TRUE(hashed(rule, start, kSteps, GetParam()) == kEnds[i]) << kRules[i];
  }
}

ACCRUE_ON_EVERY_EXECUTION(Rows);

TEST(PatchStepper, SkipToTheEndOnceAllAreAsleep) {
  for (const char* rule : {"B3/S23", "B3/S23:T100"}) {
    Universe blinker = parse_universe("3o!", Rule(rule));
    blinker.step(UINT64_MAX);
    EXPECT_EQ(blinker.population(), 3U);
    EXPECT_EQ(blinker.box().height, 3);
  }
}

TEST(PatchStepper, DropThoseThatAShipHasLeft) {
  const Pattern glider = parse_universe("bo$2bo$3o!").pattern();
  EXPECT_TRUE(stepped_on(Engine::Choice::kPatches, Rule(), glider, 200'000,
                         {.max_memory = 2 << 20}) == glider.moved_by(50'000, 50'000));
}

TEST(PatchStepper, LeaveARunToTheOtherSteppersWhenMemoryIsShort) {
  const Rule rule("B1/S012345678");
  const Pattern seed = parse_universe("o!").pattern();
  EXPECT_TRUE(stepped_on(Engine::Choice::kCheaper, rule, seed, 400, {.max_memory = 1'500'000}) ==
              stepped_on(Engine::Choice::kDense, rule, seed, 400));
}

}  // namespace
}  // namespace accrue::life
