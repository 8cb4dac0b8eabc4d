// A kernel compiled for a single target, whose dispatch table has a single slot.
#define HWY_COMPILE_ONLY_STATIC
#include <gtest/gtest.h>
#include <hwy/highway.h>

#include "runtime/simd.hpp"

namespace accrue::HWY_NAMESPACE {

int twice(int number) { return 2 * number; }

}  // namespace accrue::HWY_NAMESPACE

namespace accrue {
namespace {

HWY_EXPORT(twice);

TEST(Dispatch, WorksInABuildForOneTarget) {
  for (const std::string& target : simd_targets()) {
    EXPECT_EQ(ACCRUE_DISPATCH(twice, Execution{.simd = target})(21), 42);
  }
}

}  // namespace
}  // namespace accrue
