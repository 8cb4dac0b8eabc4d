#pragma once

#include <cstddef>
#include <functional>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// Calls `work(0)` on this thread, and `work(1)`, `work(2)`, ... on up to `helpers` others, then
/// waits for the calls that began. A helper that is late, or that the system will not start, makes
/// no call, so `work(0)` must be able to finish the job alone. `work` must not throw.
void run_with_helpers(unsigned helpers, const std::function<void(unsigned)>& work);

/// Whether this thread is such a helper.
[[nodiscard]] bool on_helper_thread();

/// The threads of one job: the caller's, and helpers that the process keeps between jobs. No
/// thread starts until there is more than one task to share, and if the system will start none,
/// the job goes on with fewer.
class Workers {
 public:
  /// `worker` is below `count()`, and no two running tasks have the same: it can index scratch.
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  explicit Workers(const Execution& execution);

  /// The threads asked for, but no more than there are cores.
  [[nodiscard]] unsigned count() const { return count_; }

  /// Runs `task` for every index below `tasks`, and waits. Indexes are handed out in ascending
  /// order to whichever thread is free. If tasks throw, one of their exceptions is rethrown.
  /// Called from within a task, it runs on that task's thread alone. Tasks run in the default float
  /// mode.
  void for_each(std::size_t tasks, const Task& task) const;

 private:
  unsigned count_;
};

}  // namespace accrue::runtime
