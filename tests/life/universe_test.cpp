#include "accrue/life/universe.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

TEST(Universe, ACopyEvolvesOnItsOwn) {
  Universe glider = parse_universe("bo$2bo$3o!");
  glider.step(4);
  Universe copy = glider;
  copy.step(8);
  EXPECT_EQ(glider.pattern().box(), (Box{1, 1, 3, 3}));
  EXPECT_EQ(copy.generation(), 12U);

  Universe other = parse_universe("o!", Rule("B1/S"));
  other.step();
  other = copy;
  other.step(4);
  EXPECT_TRUE(other.pattern() == glider.pattern().moved_by(3, 3));
}

TEST(Universe, RunsOneCallAsThatCallSays) {
  int own_reports = 0;
  int other_reports = 0;
  Universe glider =
      parse_universe("bo$2bo$3o!", {}, {.on_progress = [&](auto&) { ++own_reports; }});
  glider.step(4, {.on_progress = [&](auto&) { ++other_reports; }});
  EXPECT_GT(other_reports, 0);
  EXPECT_EQ(own_reports, 0);

  const std::atomic<bool> cancel = true;
  EXPECT_THROW(glider.step(4, {.cancel = &cancel}), Cancelled);
  EXPECT_REFUSED_FOR(glider.step(4, {.max_memory = 1}), LimitError, Cause::kMemory);
  glider.step(4);
  EXPECT_GT(own_reports, 0);
  EXPECT_EQ(glider.pattern().box(), (Box{2, 2, 3, 3}));
}

TEST(Universe, TakesNewCellsBetweenSteps) {
  Universe universe = parse_universe("o!", Rule("B3/S23:T8"));
  universe.step();
  const std::vector<std::uint8_t> row{1, 1, 1, 2};
  universe.set_cells({-1, 0, 3, 1}, row, 3);
  EXPECT_REFUSED(universe.set_cells({-1, 1, 4, 1}, row, 4), InputError, "state 2");
  EXPECT_REFUSED(universe.set_cells({2, 1, 3, 1}, row, 4), InputError, "outside the 8 x 8 grid");
  universe.step();
  EXPECT_EQ(universe.pattern().box(), (Box{0, -1, 1, 3}));
  EXPECT_EQ(universe.generation(), 2U);
  universe.set_pattern({});
  EXPECT_EQ(universe.pattern().population(), 0U);
}

TEST(Universe, RefusesExactlyTheStatesThatItsRuleLacks) {
  for (int highest = 2; highest < 256; ++highest) {
    Pattern pattern;
    for (int state = 1; state <= highest; ++state) {
      pattern.set({state * 37 % 256, 0, 1, static_cast<std::uint8_t>(state)});
    }
    Universe universe(Rule(fmt::format("1/1/{}", highest + 1)), pattern);
    EXPECT_REFUSED(Universe(Rule(fmt::format("1/1/{}", highest)), universe.pattern()), InputError,
                   fmt::format("in state {},", highest));
  }
}

}  // namespace
}  // namespace accrue::life
