#include <gtest/gtest.h>

#include <algorithm>

#include "platform/machine.hpp"
#include "runtime/buffer.hpp"
#include "runtime/job.hpp"
#include "runtime/machine.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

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

TEST(Machine, KeepsToTheTightestControlGroup) {
  const auto limit_under = [](const std::string& groups, const std::string& files) {
    test::Scratch root;
    root.run("mkdir -p proc/self sys/fs/cgroup/{,memory/}a/b; cd sys/fs/cgroup;" + files);
    root.write("proc/self/cgroup", groups);
    return platform::control_group_memory(root.path());
  };
  EXPECT_EQ(limit_under("0::/a/b\n", "echo max >a/b/memory.max; echo 500 >a/memory.max"), 500);
  EXPECT_EQ(limit_under("0::/\n", "echo 700 >memory.max; echo 1 >a/memory.max"), 700);
  EXPECT_EQ(
      limit_under(
          "5:cpu:/\n4:memory:/a/b\n0::/\n",
          "cd memory; echo 900 >a/memory.limit_in_bytes; echo 800 >a/b/memory.limit_in_bytes"),
      800);
  EXPECT_EQ(limit_under("4:memory:/docker/1f\n", "echo 600 >memory/memory.limit_in_bytes"), 600);
  EXPECT_EQ(limit_under("0::/a\n", "echo max >a/memory.max"), UINT64_MAX);
}

}  // namespace
}  // namespace accrue::runtime
