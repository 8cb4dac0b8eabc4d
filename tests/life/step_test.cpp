#include <gtest/gtest.h>

#include <atomic>

#include "life/engine.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

/// While it lives, a job that asks for three threads gets them.
struct SpareCores {
  SpareCores() { runtime::pretend_cores(4); }
  ~SpareCores() { runtime::pretend_cores(0); }
};

/// Runs each world on each stepper, on every SIMD target, with one thread and with several.
/// The twin is the slow part, so a world is made once for all of them.
void expect_engines_agree(const test::World& world) {
  const SpareCores cores;
  const Rule rule(test::spell(world.rule));
  const Pattern start = test::to_pattern(world.start);
  const Pattern end = test::to_pattern(world.end);
  const auto plan = plan_steps(rule);
  for (const Execution& execution : test::every_execution()) {
    for (const auto choice : {Engine::Choice::kSparse, Engine::Choice::kDense,
                              Engine::Choice::kPatches, Engine::Choice::kCheaper}) {
      if (choice == Engine::Choice::kDense && !can_slide(spec_of(rule))) continue;
      if (choice == Engine::Choice::kPatches && !fits_patches(spec_of(rule))) continue;
      Pattern pattern = start;
      std::uint64_t generation = 0;
      Engine(plan, execution, choice).run(planes_of(pattern), generation, world.generations);
      ASSERT_TRUE(pattern == end) << rule.text() << " on " << execution.simd << ", threads "
                                  << execution.threads << ", stepper " << static_cast<int>(choice);
    }
  }
}

using EveryShape = testing::TestWithParam<char>;

TEST_P(EveryShape, StepAgreesWithCountingEachNeighbour) {
  runtime::Random random(GetParam());
  for (const char grid : {'\0', 'P', 'T'}) {
    for (const int states : {2, 3, 6, 256}) {
      // Some grids are narrower than the window, and others span several tiles.
      const int longest = random.below(3) == 0 ? 5 : 80;
      expect_engines_agree(test::random_world({.range = random.between(1, 5),
                                               .states = states,
                                               .shape = GetParam(),
                                               .grid = grid,
                                               .width = random.between(1, longest),
                                               .height = random.between(1, longest)},
                                              3, random));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryShape,
                         testing::ValuesIn(test::kLifeShapes.begin(), test::kLifeShapes.end()),
                         [](const auto& shape) { return fmt::format("N{:x}", int{shape.param}); });

TEST(Step, KeepsWhatDiffersFromTheBackgroundOfBirthOnZero) {
  runtime::Random random(5);
  for (const char shape : std::string_view("MMNNHL@WW")) {
    test::World world =
        test::random_world({.range = 2, .shape = shape, .width = 8, .height = 6}, 0, random);
    naive::LifeRule& rule = world.rule;
    rule.state_weights.clear();
    rule.birth.insert(0);
    int full = 0;
    for (int i = 0; i < 81; ++i) full += naive::weight_of(rule, i % 9 - 4, i / 9 - 4);
    if (full >= 0 && random.below(2) == 0) rule.survival.insert(full);
    const bool stays_alive = rule.survival.contains(full);

    // The twin runs the literal cells, on a torus too large to notice.
    naive::LifeRule torus = rule;
    torus.grid = 'T';
    torus.width = torus.height = 56;
    const auto inverse = [](const naive::Cells& cells) {
      naive::Cells rest;
      for (int i = 0; i < 56 * 56; ++i) rest[{i / 56 - 28, i % 56 - 28}] = 1;
      for (const auto& [at, state] : cells) rest.erase(at);
      return rest;
    };
    const Box box = test::to_pattern(world.start).box();
    world.start = test::to_cells(test::to_pattern(world.start).moved_by(-4 - box.x, -4 - box.y));
    world.generations = random.between(3, 4);
    world.end =
        naive::step(torus, stays_alive ? inverse(world.start) : world.start, world.generations);
    if (stays_alive || world.generations % 2 != 0) world.end = inverse(world.end);
    expect_engines_agree(world);
  }
}

TEST(Step, AgreesAtEveryWidthOfCounter) {
  runtime::Random random(1);
  for (const int range : {2, 3, 5, 7, 8, 15, 16, 31, 32, 64, 127, 128}) {
    for (const char shape : {'M', 'C'}) {
      const int side = range < 20 ? 40 : 7;
      expect_engines_agree(test::random_world(
          {.range = range, .shape = shape, .grid = 'T', .width = side + 2, .height = side}, 2,
          random));
    }
  }
}

TEST(Step, AgreesOnBoardsOfManyStripsAndBlocks) {
  runtime::Random random(2);
  for (const char grid : {'\0', 'P', 'T'}) {
    expect_engines_agree(test::random_world(
        {.range = 1, .states = 3, .grid = grid, .width = 1301, .height = 131}, 2, random));
    expect_engines_agree(
        test::random_world({.range = 4, .grid = grid, .width = 700, .height = 270}, 1, random));
  }
}

TEST(Step, AgreesWhenFewCellsCrossTheEdgesOfALargeGrid) {
  for (const char grid : {'P', 'T'}) {
    test::World world{
        {.survival = {2, 3}, .birth = {3}, .grid = grid, .width = 301, .height = 70},
        {{{147, 29}, 1}, {{148, 30}, 1}, {{146, 31}, 1}, {{147, 31}, 1}, {{148, 31}, 1}},
        30};
    world.end = naive::step(world.rule, world.start, world.generations);
    expect_engines_agree(world);
  }
}

/// How many generations the engine chooses to run on a dense board, once they are known to be
/// right.
std::uint64_t chosen_dense(const Rule& rule, const Pattern& start, std::uint64_t generations) {
  const auto plan = plan_steps(rule);
  Engine engine(plan, {});
  Pattern chosen = start;
  std::uint64_t generation = 0;
  engine.run(planes_of(chosen), generation, generations);
  Pattern sparse = start;
  generation = 0;
  Engine(plan, {}, Engine::Choice::kSparse).run(planes_of(sparse), generation, generations);
  EXPECT_GT(chosen.population(), 0U);
  EXPECT_TRUE(chosen == sparse) << rule.text();
  return engine.dense_generations();
}

TEST(Step, ChoosesTheStepperByTheCrowd) {
  const Pattern crowd = soup({-256, -256, 512, 512}, 0.4, 1);
  EXPECT_EQ(chosen_dense(Rule("R8,C0,M1,S70..150,B70..120,NM:T512"), crowd, 100), 100U);
  EXPECT_EQ(chosen_dense(Rule("R1,C2,S2-3,B3,NW111101112:T512"), crowd, 100), 0U);
  EXPECT_EQ(chosen_dense(Rule(), parse_universe("3o99999$99999b3o!").pattern(), 100), 0U);
}

TEST(Step, ChangesStepperAsTheCrowdGrowsOrThins) {
  // A crowd of lone cells dies at once, and leaves two squares that stay.
  Pattern thinning;
  for (int i = 0; i < 100 * 100; ++i) thinning.set({i % 100 * 20 - 1000, i / 100 * 20 - 1000});
  for (int y = 0; y < 3; ++y) {
    thinning.set({-1020, y - 1020, 3});
    thinning.set({1015, y + 1015, 3});
  }
  EXPECT_THAT(chosen_dense(Rule("R8,C2,S8,B99,NM:P2048"), thinning, 1200),
              testing::AllOf(testing::Gt(0U), testing::Lt(1200U)));
  const Pattern seeds = parse_universe("o900$900bo!").pattern().moved_by(-450, -450);
  EXPECT_THAT(chosen_dense(Rule("R8,C2,S0-288,B1-288,NM:P1024"), seeds, 300),
              testing::AllOf(testing::Gt(0U), testing::Lt(300U)));
}

TEST(Step, GivesTheSameInOneCallAsInMany) {
  const Rule rule("R5,C0,M1,S34..58,B34..45,NM");
  Universe at_once(rule, soup({-60, -60, 120, 120}, 0.5, 7));
  Universe singly(rule, at_once.pattern());
  at_once.step(1100);
  for (int i = 0; i < 1100; ++i) singly.step();
  EXPECT_GT(singly.pattern().population(), 0U);
  EXPECT_TRUE(at_once.pattern() == singly.pattern());
  EXPECT_EQ(at_once.generation(), 1100U);
}

TEST(Step, FollowsTheOccupiedAreaAndNotTheBox) {
  Pattern blinkers;
  blinkers.set({-kMaxCoordinate + 9, -kMaxCoordinate + 9, 3});
  blinkers.set({kMaxCoordinate - 9, kMaxCoordinate - 9, 3});
  Universe universe(Rule(), blinkers, {.max_memory = 1 << 20});
  universe.step();
  EXPECT_EQ(universe.pattern().at(kMaxCoordinate - 8, kMaxCoordinate - 10), 1);
  universe.step(99);
  EXPECT_TRUE(universe.pattern() == blinkers);
}

TEST(Step, SkipsTheGenerationsOfAnEmptyUniverse) {
  Universe universe = parse_universe("o!");
  universe.step(UINT64_MAX);
  EXPECT_EQ(universe.generation(), UINT64_MAX);
  EXPECT_REFUSED(universe.step(), LimitError, "generation");
}

TEST(Step, HoldsAWholeGenerationWhenCancelled) {
  const Rule rule("R1,C0,M0,S2..4,B3..4,NM:T256,256");
  const Pattern start = soup(rule.grid(), 0.4, 1);
  std::atomic<bool> cancel = false;
  const auto stop_at_50 = [&](const Progress& progress) { cancel = progress.done >= 50; };
  Universe stopped(rule, start, {.on_progress = stop_at_50, .cancel = &cancel});
  EXPECT_THROW(stopped.step(100'000), Cancelled);
  Universe whole(rule, start);
  whole.step(stopped.generation());
  EXPECT_GE(stopped.generation(), 50U);
  EXPECT_LT(stopped.generation(), 100'000U);
  EXPECT_TRUE(stopped.pattern() == whole.pattern());
}

TEST(Step, RefusesGrowthPastTheMemoryAllowed) {
  Universe universe =
      parse_universe("o!", Rule("R50,C2,S1-10200,B1-10200,NM"), {.max_memory = 1 << 20});
  EXPECT_REFUSED(universe.step(1000), LimitError, "memory");
  const auto side = 1 + 100 * universe.generation();
  EXPECT_EQ(universe.pattern().population(), side * side);
  EXPECT_REFUSED(parse_universe("o!", Rule("B0/S:T4000000000,4000000000")).step(), LimitError,
                 "memory");
}

TEST(Step, RefusesRunawayGrowthWithoutFirstSlowingDown) {
  // The range is too long for patches, which some SIMD targets would prefer to a dense board.
  // How far it gets varies with the threads and the width of the vectors.
  Universe universe = parse_universe("o!", Rule("R8,C2,S0-288,B1-288,NM"),
                                     {.threads = 1, .simd = "portable", .max_memory = 1 << 20});
  // Left to choose by the clock, it may find that HashLife fits this regular pattern in memory.
  universe.set_algorithm(Algorithm::kPlain);
  EXPECT_REFUSED(universe.step(9999), LimitError, "memory");
  const auto bits_a_cell = 8.0 * (1 << 20) / universe.pattern().population();
  EXPECT_GT(bits_a_cell, 3);
  EXPECT_LT(bits_a_cell, 6);
}

TEST(Step, RefusesToPassTheLargestCoordinate) {
  const Pattern glider = parse_universe("bo$2bo$3o!").pattern();
  Universe universe(Rule(), glider.moved_by(kMaxCoordinate - 20, 0));
  EXPECT_REFUSED(universe.step(1000), LimitError, "largest coordinate");
  EXPECT_EQ(universe.pattern().population(), 5U);
}

}  // namespace
}  // namespace accrue::life
