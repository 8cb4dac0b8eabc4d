#include "runtime/workers.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace accrue::runtime {
namespace {

unsigned usable_threads(unsigned wanted) {
  if (wanted == 1) return 1;
  const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return wanted == 0 ? cores : std::min(wanted, cores);
}

/// The tasks of one `for_each`, which several threads drain together.
class TaskQueue {
 public:
  TaskQueue(std::size_t tasks, const Workers::Task& task) : tasks_(tasks), task_(task) {}

  void drain(unsigned worker) noexcept {
    try {
      for (std::size_t index = next_++; index < tasks_; index = next_++) task_(index, worker);
    } catch (...) {
      next_ = tasks_;
      const std::scoped_lock lock(failure_mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::size_t tasks_;
  const Workers::Task& task_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
};

}  // namespace

struct Workers::Arena : tbb::task_arena {
  using tbb::task_arena::task_arena;
};

Workers::Workers(const Execution& execution) : count_(usable_threads(execution.threads)) {}
Workers::Workers(Workers&& other) noexcept = default;
Workers& Workers::operator=(Workers&& other) noexcept = default;
Workers::~Workers() = default;

void Workers::for_each(std::size_t tasks, const Task& task) {
  if (count_ == 1 || tasks <= 1) {
    for (std::size_t index = 0; index < tasks; ++index) task(index, 0);
    return;
  }
  TaskQueue queue(tasks, task);
  const auto threads = static_cast<unsigned>(std::min<std::size_t>(count_, tasks));
#ifdef ACCRUE_PLAIN_THREADS
  // ThreadSanitizer cannot see how a prebuilt oneTBB hands work over, and would report it all.
  std::vector<std::jthread> helpers;
  for (unsigned worker = 1; worker < threads; ++worker) {
    helpers.emplace_back([&queue, worker] { queue.drain(worker); });
  }
  queue.drain(0);
  helpers.clear();
#else
  if (!arena_) arena_ = std::make_unique<Arena>(static_cast<int>(count_));
  arena_->execute([&] {
    tbb::task_group helpers;
    for (unsigned worker = 1; worker < threads; ++worker) {
      helpers.run([&queue, worker] { queue.drain(worker); });
    }
    queue.drain(0);
    helpers.wait();
  });
#endif
  queue.rethrow_failure();
}

}  // namespace accrue::runtime
