#include "runtime/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "runtime/float_mode.hpp"
#include "runtime/helper_threads.hpp"
#include "runtime/machine.hpp"

namespace accrue::runtime {
namespace {

thread_local bool in_shared_task = false;

unsigned usable_threads(unsigned wanted) {
  if (wanted == 1) return 1;
  return wanted == 0 ? cores() : std::min(wanted, cores());
}

/// The tasks of one `for_each`, which several threads drain together.
class TaskQueue {
 public:
  TaskQueue(std::size_t tasks, const Workers::Task& task) : tasks_(tasks), task_(task) {}

  void drain(unsigned worker) noexcept {
    const DefaultFloatMode float_mode;
    in_shared_task = true;
    try {
      for (std::size_t index = next_++; index < tasks_; index = next_++) task_(index, worker);
    } catch (...) {
      next_ = tasks_;
      const std::scoped_lock lock(failure_mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
    in_shared_task = false;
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

Workers::Workers(const Execution& execution) : count_(usable_threads(execution.threads)) {}

void Workers::for_each(std::size_t tasks, const Task& task) const {
  if (count_ == 1 || tasks <= 1 || in_shared_task) {
    const DefaultFloatMode float_mode;
    for (std::size_t index = 0; index < tasks; ++index) task(index, 0);
    return;
  }
  TaskQueue queue(tasks, task);
  const auto threads = static_cast<unsigned>(std::min<std::size_t>(count_, tasks));
  run_with_helpers(threads - 1, [&queue](unsigned worker) { queue.drain(worker); });
  queue.rethrow_failure();
}

}  // namespace accrue::runtime
