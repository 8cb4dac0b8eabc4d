#include "runtime/memory_budget.hpp"

#include <fmt/format.h>

#include "runtime/wording.hpp"

namespace accrue::runtime {

MemoryBudget::MemoryBudget(const Execution& execution, std::string_view work, Cause cause)
    : limit_(memory_limit(execution)),
      work_(work),
      cause_(cause),
      job_(detail::JobState::of(execution)) {}

void MemoryBudget::require(std::uint64_t bytes) const {
  if (bytes > left()) refuse();
}

void MemoryBudget::acquire(std::uint64_t bytes) {
  std::uint64_t before = held();
  do {
    if (bytes > left_after(before)) refuse();
  } while (!job_->held_bytes.compare_exchange_weak(before, before + bytes));
  own_ += bytes;
}

void MemoryBudget::release(std::uint64_t bytes) noexcept {
  own_ -= bytes;
  job_->held_bytes -= bytes;
}

void MemoryBudget::refuse() const {
  throw LimitError(
      fmt::format("{} needs more than the {} of memory allowed", work_, format_size(limit_)),
      cause_);
}

}  // namespace accrue::runtime
