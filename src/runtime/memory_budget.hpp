#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "runtime/job_state.hpp"
#include "runtime/machine.hpp"

namespace accrue::runtime {

/// `a * b`, or the largest number if that overflows: an absurd size then fails its budget.
[[nodiscard]] constexpr std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/// Counts the large allocations of one job against its limit, and gives back what it still holds
/// when it ends. Thread-safe.
class MemoryBudget {
 public:
  /// A refusal reads "`work` needs more than the 200 MB of memory allowed", and has that `cause`.
  MemoryBudget(const Execution& execution, std::string_view work, Cause cause = Cause::kMemory);
  MemoryBudget(const MemoryBudget&) = delete;
  MemoryBudget& operator=(const MemoryBudget&) = delete;
  ~MemoryBudget() { release(own_); }

  /// Throws LimitError unless `bytes` more would fit.
  void require(std::uint64_t bytes) const;
  /// As `require`, and counts the bytes as held.
  void acquire(std::uint64_t bytes);
  void release(std::uint64_t bytes) noexcept;

  /// By the whole job, of which this may be a nested call.
  [[nodiscard]] std::uint64_t held() const { return job_->held_bytes; }
  [[nodiscard]] bool is_shared_with(const MemoryBudget& other) const { return job_ == other.job_; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  [[nodiscard]] std::uint64_t left() const { return left_after(held()); }

 private:
  [[nodiscard]] std::uint64_t left_after(std::uint64_t held) const {
    return held < limit_ ? limit_ - held : 0;
  }
  [[noreturn]] void refuse() const;

  std::uint64_t limit_;
  std::string work_;
  Cause cause_;
  std::shared_ptr<detail::JobState> job_;
  std::atomic<std::uint64_t> own_ = 0;
};

/// Bytes that count against a budget for as long as this lives, on behalf of standard containers.
class Reservation {
 public:
  explicit Reservation(MemoryBudget& budget) : budget_(&budget) {}
  Reservation(Reservation&& other) noexcept
      : budget_(other.budget_), used_(other.used_), paid_(std::exchange(other.paid_, 0)) {}
  Reservation& operator=(Reservation&&) = delete;
  ~Reservation() { budget_->release(paid_); }

  /// Throws LimitError unless `bytes` more fit.
  void add(std::uint64_t bytes) {
    if (bytes > paid_ - used_) {
      budget_->require(bytes - (paid_ - used_));
      // Paying a little ahead keeps threads from contending for the budget.
      const std::uint64_t payment =
          used_ + bytes - paid_ + std::min((used_ + bytes) / 8, kMostAhead);
      budget_->acquire(payment);
      paid_ += payment;
    }
    used_ += bytes;
  }

 private:
  static constexpr std::uint64_t kMostAhead = 1 << 20;

  MemoryBudget* budget_;
  std::uint64_t used_ = 0;
  std::uint64_t paid_ = 0;
};

}  // namespace accrue::runtime
