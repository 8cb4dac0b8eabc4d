#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"
#include "runtime/workers.hpp"

namespace accrue::tile {

/// What the parts of one computation share. It must outlive them.
struct Job {
  explicit Job(Execution how)
      : execution(std::move(how)),
        budget(execution, "tiling this board", Cause::kTilingStates),
        workers(execution) {}

  void checkpoint(std::string_view task, std::uint64_t done, std::uint64_t total,
                  std::uint64_t states) const {
    runtime::checkpoint(execution, {task, done, total, states, budget.held()});
  }

  Execution execution;
  runtime::MemoryBudget budget;
  runtime::Workers workers;
};

/// The refusal of a sweep whose size is known before anything is counted.
[[nodiscard]] inline LimitError too_many_states(std::uint64_t states, const std::string& verdict,
                                                const runtime::MemoryBudget& budget) {
  return LimitError{"this board reaches " + std::string(states == UINT64_MAX ? "over " : "") +
                        runtime::with_commas(states) + " states at once, " + verdict + ", with " +
                        runtime::format_size(budget.limit()) + " of memory allowed",
                    Cause::kTilingStates};
}

/// Bytes that count against a budget for as long as this lives, on behalf of standard containers.
class Charge {
 public:
  explicit Charge(runtime::MemoryBudget& budget) : budget_(&budget) {}
  Charge(Charge&& other) noexcept
      : budget_(other.budget_), used_(other.used_), paid_(std::exchange(other.paid_, 0)) {}
  Charge& operator=(Charge&&) = delete;
  ~Charge() { budget_->release(paid_); }

  void add(std::uint64_t bytes) {
    used_ += bytes;
    if (used_ <= paid_) return;
    // Paying a little ahead keeps threads from contending for the budget.
    const std::uint64_t payment = used_ - paid_ + used_ / 8;
    budget_->acquire(payment);
    paid_ += payment;
  }

 private:
  runtime::MemoryBudget* budget_;
  std::uint64_t used_ = 0;
  std::uint64_t paid_ = 0;
};

}  // namespace accrue::tile
