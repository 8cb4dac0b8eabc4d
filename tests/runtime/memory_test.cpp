#include <gtest/gtest.h>

#include <algorithm>

#include "runtime/buffer.hpp"
#include "runtime/job.hpp"
#include "runtime/machine.hpp"
#include "support/errors.hpp"

namespace accrue::runtime {
namespace {

TEST(Buffer, IsZeroedAndAlignedAtAnySize) {
  for (const std::size_t size : {0, 1, 1000, 1 << 20}) {
    const Buffer<int> buffer(size);
    EXPECT_EQ(std::ranges::count(buffer.span(), 0), size);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(buffer.data()) % 64, 0);
  }
}

TEST(Buffer, HoldsItsShareOfTheBudgetWhileItLives) {
  MemoryBudget budget({.max_memory = 1000}, "the test");
  Buffer<char> first(600, &budget);
  EXPECT_REFUSED(Buffer<char>(600, &budget), LimitError,
                 "the test needs more than the 1000 bytes of memory allowed");
  first = Buffer<char>(400, &budget);
  EXPECT_EQ(budget.held(), 400);
}

TEST(Buffer, RefusesASizeThatOverflows) {
  MemoryBudget budget({}, "the test");
  EXPECT_THROW(Buffer<std::uint64_t>(std::size_t{1} << 61, &budget), LimitError);
}

TEST(Job, SharesItsLimitWithNestedCalls) {
  Job outer({.max_memory = 1000}, "the outer call");
  outer.budget().acquire(600);
  {
    Job nested(outer.execution(), "the nested call", Cause::kExactNumber);
    EXPECT_REFUSED(nested.budget().require(401), LimitError, "the nested call needs");
    EXPECT_REFUSED_FOR(nested.budget().require(401), LimitError, Cause::kExactNumber);
    nested.budget().acquire(400);
    EXPECT_EQ(outer.budget().left(), 0);
  }
  EXPECT_EQ(outer.budget().left(), 400);
}

}  // namespace
}  // namespace accrue::runtime
