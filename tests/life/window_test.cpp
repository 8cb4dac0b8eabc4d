#include <gtest/gtest.h>

#include "accrue/life/picture.hpp"
#include "life/worlds.hpp"

namespace accrue::life {
namespace {

TEST(Window, ForetellsEachCellOfTheNextGeneration) {
  runtime::Random random(1);
  for (const char shape : test::kLifeShapes) {
    for (const char grid : {'\0', 'P', 'T'}) {
      const test::World world = test::random_world({.range = random.between(1, 3),
                                                    .states = random.between(2, 4),
                                                    .shape = shape,
                                                    .grid = grid,
                                                    .width = random.between(1, 9),
                                                    .height = random.between(1, 9)},
                                                   1, random);
      const Universe universe(Rule(test::spell(world.rule)), test::to_pattern(world.start));
      const Pattern end = test::to_pattern(world.end);
      const Box box = intersection(grown(universe.pattern().box(), {2, 2}), universe.rule().grid());
      for (std::int64_t y = box.y; y < box.bottom(); ++y) {
        for (std::int64_t x = box.x; x < box.right(); ++x) {
          ASSERT_EQ(window_at(universe, {x, y}).next_state, end.at(x, y))
              << universe.rule().text() << " at " << x << ", " << y;
        }
      }
    }
  }
}

}  // namespace
}  // namespace accrue::life
