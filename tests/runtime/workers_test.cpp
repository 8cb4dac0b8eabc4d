#include "runtime/workers.hpp"

#include <gtest/gtest.h>

#include <numeric>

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

}  // namespace
}  // namespace accrue::runtime
