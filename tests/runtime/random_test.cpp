#include "runtime/random.hpp"

#include <gtest/gtest.h>

#include <set>

namespace accrue::runtime {
namespace {

TEST(Random, GivesTheKnownSplitMix64Stream) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4);
}

TEST(Random, ReachesBothEndsOfARangeAndNothingElse) {
  Random random(1);
  std::set<int> seen;
  for (int draw = 0; draw < 100; ++draw) seen.insert(random.between(-1, 2));
  EXPECT_EQ(seen, (std::set{-1, 0, 1, 2}));
}

}  // namespace
}  // namespace accrue::runtime
