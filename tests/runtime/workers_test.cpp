#include "runtime/workers.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <set>
#include <thread>

#include "runtime/machine.hpp"
#include "support/errors.hpp"

namespace accrue::runtime {
namespace {

TEST(Workers, RunEveryTaskOnce) {
  for (const unsigned threads : {0, 1, 2, 64}) {
    Workers workers({.threads = threads});
    std::vector<int> runs(10'000);
    std::vector<int> by_worker(workers.count());
    workers.for_each(runs.size(), [&](std::size_t index, unsigned worker) {
      ++runs[index];
      ++by_worker.at(worker);
    });
    EXPECT_EQ(runs, std::vector<int>(runs.size(), 1));
    EXPECT_EQ(std::reduce(by_worker.begin(), by_worker.end()), 10'000);
  }
}

TEST(Workers, PassOnWhatATaskThrows) {
  const auto task = [](std::size_t index, unsigned) {
    if (index == 77) throw LimitError("task 77");
  };
  EXPECT_REFUSED(Workers({}).for_each(100, task), LimitError, "task 77");
}

/// Tests that need three threads, whatever the machine has.
struct ThreeWorkers : testing::Test {
  ThreeWorkers() { pretend_cores(3); }
  ~ThreeWorkers() override { pretend_cores(0); }
};

TEST_F(ThreeWorkers, AllRunAtOnce) {
  const Workers workers({.threads = 64});
  ASSERT_EQ(workers.count(), 3U);
  std::atomic<int> arrived = 0;  // GCC 12's std::latch can miss a wake-up on Windows.
  std::vector<std::thread::id> threads(3);
  workers.for_each(3, [&](std::size_t, unsigned worker) {
    threads[worker] = std::this_thread::get_id();
    for (++arrived; arrived < 3;) std::this_thread::yield();
  });
  EXPECT_EQ(threads[0], std::this_thread::get_id());
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 3U);
}

TEST_F(ThreeWorkers, AddNoThreadsWithinATask) {
  const Workers workers({});
  workers.for_each(6, [&](std::size_t, unsigned) {
    const auto outer = std::this_thread::get_id();
    workers.for_each(50,
                     [&](std::size_t, unsigned) { EXPECT_EQ(std::this_thread::get_id(), outer); });
  });
}

TEST_F(ThreeWorkers, ServeSeveralCallersAtOnce) {
  std::atomic<std::size_t> total = 0;
  const auto call = [&] {
    for (int round = 0; round < 200; ++round) {
      Workers({}).for_each(10, [&](std::size_t index, unsigned) { total += index; });
    }
  };
  {
    const std::jthread other(call);
    call();
  }
  EXPECT_EQ(total, 2U * 200 * 45);
}

}  // namespace
}  // namespace accrue::runtime
