#include <atomic>

#include "life/hashlife/quadtree.hpp"
#include "life/reading.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

Universe stepped_by(Algorithm algorithm, Universe universe, std::uint64_t steps,
                    const Execution& execution = {}) {
  universe.set_algorithm(algorithm);
  universe.step(steps, execution);
  return universe;
}

using Skipping = test::EveryExecution;

TEST_P(Skipping, AgreesWithThePlainStepperForEveryNeighbourhood) {
  runtime::Random random(151);
  for (const char shape : test::kLifeShapes) {
    const int range = shape == 'M' ? 9 : random.between(1, shape == 'W' ? 2 : 5);
    const int states = random.below(2) == 0 ? 2 : random.between(3, 6);
    const test::World world = test::random_world(
        {.range = range, .states = states, .shape = shape, .width = 21, .height = 14}, 0, random);
    const Universe start(Rule(test::spell(world.rule)), test::to_pattern(world.start));
    const int steps = random.between(1, 80 / range);
    const Universe skipped = stepped_by(Algorithm::kHashLife, start, steps, GetParam());
    const Universe plain = stepped_by(Algorithm::kPlain, start, steps);
    ASSERT_TRUE(skipped.is_tree());
    EXPECT_EQ(skipped.box(), plain.box()) << start.rule().text();
    EXPECT_EQ(skipped.population(), plain.population()) << start.rule().text();
    EXPECT_TRUE(skipped.pattern() == plain.pattern()) << start.rule().text();
  }
}

TEST_P(Skipping, GoesOnFromAnyGeneration) {
  for (const char* rule : {"Life", "Bosco", "B01235/S13456", "B0123478/S01234678", "345/3/6"}) {
    Universe plain(Rule(rule), soup({-7, 20, 20, 17}, 0.5, 5));
    Universe skipped = plain;
    skipped.set_algorithm(Algorithm::kHashLife);
    for (const std::uint64_t steps : {1, 2, 67, 1, 300}) {
      plain.step(steps);
      steps == 67 ? skipped.step(steps, GetParam()) : skipped.step(steps);
      ASSERT_TRUE(skipped.pattern() == plain.pattern()) << rule << ' ' << plain.generation();
    }
  }
}

ACCRUE_ON_EVERY_EXECUTION(Skipping);

TEST(HashLife, IsChosenForAGunAndLeavesATree) {
  const Universe far =
      stepped_by(Algorithm::kAuto, parse_universe(test::kGliderGun), 3'000'000'000'000);
  EXPECT_EQ(far.population(), 500'000'000'036U);
  EXPECT_REFUSED_FOR(test::written(far), LimitError, Cause::kVastPattern);
  EXPECT_REFUSED_FOR(far.pattern(), LimitError, Cause::kMemory);

  const Box near{-3, -2, 70, 60};
  std::vector<std::uint8_t> ours(near.width * near.height, 9);
  std::vector<std::uint8_t> expected = ours;
  far.get_cells(near, ours, near.width);
  stepped_by(Algorithm::kPlain, parse_universe(test::kGliderGun), 600)
      .get_cells(near, expected, near.width);
  EXPECT_EQ(ours, expected);
}

TEST(HashLife, IsUsedUnasked) {
  Universe gun = parse_universe(test::kGliderGun);
  gun.step(3'000'000'000);
  EXPECT_TRUE(gun.is_tree());
  EXPECT_EQ(gun.population(), 500'000'036U);
}

TEST(HashLife, ATreeEqualsTheTilesOfItsCells) {
  const Universe gun = parse_universe(test::kGliderGun);
  const Universe tree = stepped_by(Algorithm::kHashLife, gun, 900);
  Universe tiles = stepped_by(Algorithm::kPlain, gun, 900);
  EXPECT_TRUE(tree == tiles);
  EXPECT_TRUE(tree == parse_universe(test::written(tiles, Format::kMacrocell)));
  const std::uint8_t alive = 1;
  tiles.set_cells({-5, -5, 1, 1}, {&alive, 1}, 1);
  EXPECT_FALSE(tree == tiles);
  EXPECT_FALSE(tree == stepped_by(Algorithm::kHashLife, gun, 930));
}

TEST(HashLife, CollectsGarbageOrRefuses) {
  const Universe start(Rule(), soup({0, 0, 48, 48}, 0.4, 2));
  const Universe plain = stepped_by(Algorithm::kPlain, start, 700);
  EXPECT_TRUE(stepped_by(Algorithm::kHashLife, start, 700, {.max_memory = 600'000}).pattern() ==
              plain.pattern());

  Universe seeds(Rule("Seeds"), start.pattern());
  Universe again = seeds;
  seeds.set_algorithm(Algorithm::kHashLife);
  EXPECT_REFUSED_FOR(seeds.step(100'000, {.max_memory = 300'000}), LimitError, Cause::kMemory);
  again.step(seeds.generation());
  EXPECT_TRUE(seeds.pattern() == again.pattern());
}

TEST(HashLife, KeepsAWholeGenerationWhenCancelled) {
  std::atomic<bool> cancel = false;
  const Execution execution{
      .on_progress = [&](const Progress& so_far) { cancel = so_far.done > 400; },
      .cancel = &cancel};
  Universe gun = parse_universe(test::kGliderGun);
  gun.set_algorithm(Algorithm::kHashLife);
  EXPECT_THROW(gun.step(1'000'000'000, execution), Cancelled);
  ASSERT_GT(gun.generation(), 400U);
  EXPECT_TRUE(
      gun.pattern() ==
      stepped_by(Algorithm::kPlain, parse_universe(test::kGliderGun), gun.generation()).pattern());
}

TEST(HashLife, IsReachedThoughPlainStepsAreAlwaysCancelled) {
  constexpr std::uint64_t kGoal = 1'000'000'000'000;
  bool is_plain = true;
  std::atomic<bool> cancel = false;
  Universe gun = parse_universe(
      test::kGliderGun, {},
      {.on_progress = [&](const Progress& so_far) { cancel = is_plain && so_far.done > 0; },
       .cancel = &cancel});
  int interruptions = 0;
  while (gun.generation() < kGoal && interruptions < 1000) {
    cancel = false;
    is_plain = !gun.is_tree();
    try {
      gun.step(kGoal - gun.generation());
    } catch (const Cancelled&) {
      ++interruptions;
    }
  }
  EXPECT_GT(interruptions, 0);
  ASSERT_EQ(gun.generation(), kGoal);
  EXPECT_EQ(gun.population(),
            stepped_by(Algorithm::kHashLife, parse_universe(test::kGliderGun), kGoal).population());
}

TEST(HashLife, RunsToTheLimitsOfTimeAndSpace) {
  EXPECT_EQ(stepped_by(Algorithm::kAuto, parse_universe("3o!"), UINT64_MAX).box(),
            (Box{1, -1, 1, 3}));
  const Universe glider = parse_universe("bo$2bo$3o!");
  EXPECT_EQ(stepped_by(Algorithm::kAuto, glider, 4 * std::uint64_t{kMaxCoordinate - 2}).box().x,
            kMaxCoordinate - 2);
  EXPECT_REFUSED(stepped_by(Algorithm::kAuto, glider, UINT64_MAX), LimitError,
                 "largest coordinate");
}

TEST(Macrocell, KeepsEverything) {
  for (const char* rule : {"Life", "345/2/200", "R40,C0,M1,S9..99,B9..99,NM", "B3/S23:T300,200"}) {
    for (const std::int64_t side : {0, 3, 90}) {
      Universe universe(Rule(rule), soup({-70, -1, side, side}, 0.4, 8));
      universe.step(3);
      const std::string text = test::written(universe, Format::kMacrocell);
      const Universe again = parse_universe(text);
      EXPECT_EQ(test::written(again), test::written(universe)) << rule;
      EXPECT_EQ(test::written(again, Format::kMacrocell), text) << rule;
    }
  }
}

TEST(Macrocell, CountsPast64Bits) {
  std::string text = "[M2]\n*$\n";
  for (int level = 4; level <= 43; ++level)
    text += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  const Universe dust = parse_universe(text);
  EXPECT_EQ(dust.population_digits(), "1208925819614629174706176");
  EXPECT_REFUSED(dust.population(), LimitError, "2^64");
  EXPECT_EQ(stepped_by(Algorithm::kAuto, dust, 1).population(), 0U);
}

TEST(Macrocell, SaysWhatIsMalformed) {
  for (const auto& [body, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"*$\n4 0 0 0 2\n", ":3: bad reference"},
           {"*$\n5 0 0 0 1\n", "of level 3"},
           {"*$\n4 0 0 1\n", "four quarters"},
           {"*$\n4 0 0 -1 0\n", "four quarters"},
           {"*********$\n", "8 rows of 8"},
           {"*$\n.*$\n4 0 0 0 1\n", "cut short"},
           {"1 0 0 0 2\n", "state 2"},
           {"#G soon\n", "#G must be"},
           {"#R B3/S23:T4\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n", "outside the 4 x 4 grid"}}) {
    EXPECT_REFUSED(parse_universe("[M2]\n" + body), InputError, complaint) << body;
  }
}

}  // namespace
}  // namespace accrue::life
