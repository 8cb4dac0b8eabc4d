#pragma once

#include <string_view>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/workers.hpp"

namespace accrue::runtime {

/// `execution`, such that all the calls that are given it share one memory limit.
[[nodiscard]] Execution as_one_job(Execution execution);

/// What the parts of one computation share: workers, a memory budget, progress, warnings and
/// cancellation. A public function makes one from its Execution, and hands it down by reference.
/// It must outlive whatever counts against its budget.
class Job {
 public:
  /// A refusal reads "`work` needs more than the 200 MB of memory allowed", and has that `cause`.
  Job(Execution execution, std::string_view work, Cause cause = Cause::kMemory);

  /// For a nested public call, whose own Job then draws on this one's memory.
  [[nodiscard]] const Execution& execution() const { return execution_; }
  [[nodiscard]] const Workers& workers() const { return workers_; }
  [[nodiscard]] MemoryBudget& budget() { return budget_; }
  [[nodiscard]] const MemoryBudget& budget() const { return budget_; }

  /// Throws Cancelled if the caller has asked to stop. Safe on any thread.
  void stop_if_cancelled() const {
    if (execution_.cancel != nullptr && execution_.cancel->load(std::memory_order_relaxed)) {
      throw Cancelled();
    }
  }

  /// Reports progress, then stops if cancelled. Long jobs call it several times a second, at
  /// points where stopping is safe. On a helper thread it reports nothing.
  void report(const Progress& progress) const;

  /// Tells the caller of doubtful input. Only for the calling thread.
  void warn(std::string_view warning) const;

 private:
  Execution execution_;
  Workers workers_;
  MemoryBudget budget_;
};

}  // namespace accrue::runtime
