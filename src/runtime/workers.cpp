#include "runtime/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/machine.hpp"
#include "runtime/float_mode.hpp"
#include "runtime/machine.hpp"

namespace accrue::runtime {
namespace {

thread_local bool is_helper = false;

/// Rounds of work often follow each other faster than a sleeping thread wakes.
template <class Condition>
bool comes_true_soon(const Condition& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

/// The threads of the process, lent to whichever job asks.
class HelperPool {
 public:
  void run(unsigned helpers, const std::function<void(unsigned)>& work) {
    Request request{work, helpers};
    post(request);
    work(0);
    withdraw(request);
  }

 private:
  struct Request {
    const std::function<void(unsigned)>& work;
    unsigned wanted;
    unsigned joined = 0;
    std::atomic<unsigned> running = 0;
  };

  void post(Request& request) {
    const std::scoped_lock lock(mutex_);
    open_.push_back(&request);
    vacancies_ += request.wanted;
    try {
      for (; idle_ < vacancies_; ++idle_) std::thread([this] { serve(); }).detach();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the job goes on with fewer.
    }
    for (unsigned helper = 0; helper < request.wanted; ++helper) posted_.notify_one();
  }

  void withdraw(Request& request) {
    std::unique_lock lock(mutex_);
    std::erase(open_, &request);
    vacancies_ -= request.wanted - request.joined;
    wait(lock, finished_, [&] { return request.running == 0; });
  }

  [[noreturn]] void serve() {
    is_helper = true;
    std::unique_lock lock(mutex_);
    for (;;) {
      wait(lock, posted_, [this] { return vacancies_ > 0; });
      Request& request = *open_.front();
      const unsigned number = ++request.joined;
      if (number == request.wanted) open_.erase(open_.begin());
      --vacancies_;
      --idle_;
      ++request.running;
      lock.unlock();
      request.work(number);
      acquire(lock);
      ++idle_;
      if (--request.running == 0) finished_.notify_all();
    }
  }

  static void acquire(std::unique_lock<std::mutex>& lock) {
    if (!comes_true_soon([&] { return lock.try_lock(); })) lock.lock();
  }

  /// `condition` must be safe to ask without the lock.
  template <class Condition>
  static void wait(std::unique_lock<std::mutex>& lock, std::condition_variable& changed,
                   const Condition& condition) {
    if (condition()) return;
    lock.unlock();
    comes_true_soon(condition);
    acquire(lock);
    changed.wait(lock, condition);
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  std::vector<Request*> open_;
  std::atomic<unsigned> vacancies_ = 0;
  unsigned idle_ = 0;
};

/// The pool is never destroyed, since its threads sleep in it until the process ends. A forked
/// child has none of them, and starts afresh.
HelperPool& helper_pool() {
  static HelperPool* pool = [] {
    platform::after_fork_in_child([] { new (pool) HelperPool; });
    return new HelperPool;
  }();
  return *pool;
}

}  // namespace

void run_with_helpers(unsigned helpers, const std::function<void(unsigned)>& work) {
  helper_pool().run(helpers, work);
}

bool on_helper_thread() { return is_helper; }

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
