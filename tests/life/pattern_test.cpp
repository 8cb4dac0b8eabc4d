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
