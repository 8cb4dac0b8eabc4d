#include "accrue/life/pattern.hpp"

#include <gtest/gtest.h>

#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

TEST(Pattern, BehavesAsAMapOfCells) {
  runtime::Random random(1);
  Pattern pattern;
  naive::Cells cells;
  for (int i = 0; i < 400; ++i) {
    const life::Run run{
        random.between(-130, 130), random.between(-66, -60), random.between(1, 150),
        static_cast<std::uint8_t>(random.below(2) == 0 ? random.below(2) : random.below(256))};
    pattern.set(run);
    for (auto x = run.x; x < run.x + run.length; ++x) {
      cells.erase({x, run.y});
      if (run.state != 0) cells[{x, run.y}] = run.state;
    }
  }
  EXPECT_EQ(test::to_cells(pattern), cells);
  EXPECT_EQ(pattern.population(), cells.size());
  EXPECT_EQ(pattern.box().x, cells.begin()->first.first);
  EXPECT_TRUE(pattern == test::to_pattern(cells));
  const Pattern elsewhere = pattern.moved_by(-37, 1001);
  for (const auto& [at, state] : cells)
    ASSERT_EQ(elsewhere.at(at.first - 37, at.second + 1001), state);
  EXPECT_EQ(elsewhere.population(), cells.size());
}

TEST(Pattern, TakesAndGivesArraysOfCells) {
  runtime::Random random(2);
  const auto any_box = [&] {
    return Box{random.between(-90, 20), random.between(-90, 20), random.between(1, 150),
               random.between(1, 90)};
  };
  Pattern pattern;
  naive::Cells cells;
  for (const int states : {2, 3, 1, 256, 2, 10, 1, 130}) {
    Box box = any_box();
    std::size_t stride = box.width + random.below(9);
    std::vector<std::uint8_t> array((box.height - 1) * stride + box.width);
    for (std::size_t i = 0; i < array.size(); ++i) {
      array[i] = std::cmp_less(i % stride, box.width) ? random.below(states) : 99;
      if (!std::cmp_less(i % stride, box.width)) continue;
      const std::pair<std::int64_t, std::int64_t> at{box.x + i % stride, box.y + i / stride};
      cells.erase(at);
      if (array[i] != 0) cells[at] = array[i];
    }
    pattern.set_cells(box, array, stride);
    ASSERT_TRUE(pattern == test::to_pattern(cells)) << states;

    box = any_box();
    stride = box.width + random.below(9);
    array.assign((box.height - 1) * stride + box.width, 99);
    pattern.get_cells(box, array, stride);
    for (std::size_t i = 0; i < array.size(); ++i) {
      const auto found = cells.find({box.x + i % stride, box.y + i / stride});
      const int state = found == cells.end() ? 0 : found->second;
      ASSERT_EQ(array[i], std::cmp_less(i % stride, box.width) ? state : 99) << states;
    }
  }
}

TEST(Pattern, RefusesAnArrayThatIsTooSmall) {
  Pattern pattern;
  std::vector<std::uint8_t> array(10, 1);
  EXPECT_REFUSED(pattern.set_cells({0, 0, 3, 3}, array, 4), InputError, "cannot hold 3 x 3");
  EXPECT_REFUSED(pattern.get_cells({0, 0, 3, 3}, array, 2), InputError, "cannot hold");
  EXPECT_REFUSED(pattern.get_cells({0, 0, 3, 3}, array, SIZE_MAX / 2 + 1), InputError,
                 "cannot hold");
  EXPECT_REFUSED(pattern.set_cells({kMaxCoordinate, 0, 3, 3}, array, 3), LimitError, "coordinate");
  EXPECT_REFUSED(pattern.set_cells({0, 0, 3, 3}, array, 3, {.max_memory = 9}), LimitError,
                 "memory");
  pattern.set_cells({5, 5, 0, 3}, {}, 0);
  pattern.get_cells({}, {}, 0);
  EXPECT_TRUE(pattern == Pattern());
}

TEST(Pattern, IsEmptyAgainOnceCleared) {
  Pattern pattern;
  pattern.set({-5, 3, 100, 200});
  pattern.set({-5, 3, 100, 0});
  EXPECT_TRUE(pattern == Pattern());
  EXPECT_EQ(pattern.box(), Box{});
  EXPECT_REFUSED(pattern.set({kMaxCoordinate, 0, 2}), LimitError, "largest coordinate");
}

TEST(Soup, HasTheDensityAskedFor) {
  const Box area{-100, -77, 500, 400};
  for (const double density : {0.0, 0.01, 0.37, 0.5, 1.0}) {
    EXPECT_NEAR(soup(area, density, 1).population() / 200'000.0, density, 0.004);
  }
  EXPECT_EQ(soup(area, 0.5, 1).box(), area);
  EXPECT_REFUSED(soup(area, 1.5, 1), InputError, "density");
  EXPECT_REFUSED(soup({0, 0, 1 << 30, 1 << 30}, 0.5, 1), LimitError, "memory");
}

TEST(Soup, IsFixedByItsSeed) {
  // At one half, a row is one word of SplitMix64, whose first from seed 0 is 0xe220a8397b1dcdaf.
  const Pattern row = soup({0, 0, 64, 1}, 0.5, 0);
  for (int x = 0; x < 64; ++x) EXPECT_EQ(row.at(x, 0), 0xe220a8397b1dcdaf >> x & 1);
  EXPECT_FALSE(row == soup({0, 0, 64, 1}, 0.5, 1));
}

}  // namespace
}  // namespace accrue::life
