#pragma once

#include <string_view>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "runtime/journal.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/team.hpp"
#include "runtime/workers.hpp"

namespace accrue::runtime {

/// `execution`, such that all the calls that are given it share one memory limit, and know of
/// each other's files.
[[nodiscard]] Execution as_one_job(Execution execution);

/// For work that must do something before it stops. Other work has a Job to ask.
[[nodiscard]] inline bool is_cancelled(const Execution& execution) {
  return execution.cancel != nullptr && *execution.cancel;
}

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

  /// Lets the sweeps that can do so share their work with `team`, and keep it in `journal`, which
  /// may be null. Both must outlive the job.
  void join(Team& team, Journal* journal) {
    team_ = &team;
    journal_ = journal;
  }
  [[nodiscard]] Team& team() const { return *team_; }
  [[nodiscard]] Journal* journal() const { return journal_; }
  [[nodiscard]] bool is_shared_or_saved() const { return team_->size() > 1 || journal_ != nullptr; }

  /// While one lives, a job with a journal stops only where that has saved it.
  class Unbroken {
   public:
    explicit Unbroken(Job& job) : job_(job) {
      if (job.journal_ != nullptr) job.cancel_ = nullptr;
    }
    Unbroken(const Unbroken&) = delete;
    Unbroken& operator=(const Unbroken&) = delete;
    ~Unbroken() { job_.cancel_ = job_.execution_.cancel; }

   private:
    Job& job_;
  };

  /// Throws Cancelled if the caller has asked to stop. Safe on any thread.
  void stop_if_cancelled() const {
    if (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) throw Cancelled();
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
  const std::atomic<bool>* cancel_ = execution_.cancel;
  Team* team_ = &no_team();
  Journal* journal_ = nullptr;
};

}  // namespace accrue::runtime
