#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// `a * b`, or the largest number if that overflows: an absurd size then fails its budget.
[[nodiscard]] constexpr std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/// `execution.max_memory`, or by default 7/8 of what the machine, the container and
/// `ulimit -v` allow.
[[nodiscard]] std::uint64_t memory_limit(const Execution& execution);

/// Counts the large allocations of one job against its limit. Thread-safe.
class MemoryBudget {
 public:
  /// A refusal reads "`job` needs more than the 200 MB of memory allowed; `advice`".
  MemoryBudget(const Execution& execution, std::string_view job,
               std::string_view advice = "raise --max-memory");

  /// Throws LimitError unless `bytes` more would fit.
  void require(std::uint64_t bytes) const;
  /// As `require`, and counts the bytes as held.
  void acquire(std::uint64_t bytes);
  void release(std::uint64_t bytes) noexcept { held_ -= bytes; }

  [[nodiscard]] std::uint64_t held() const { return held_; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }

 private:
  [[noreturn]] void refuse() const;

  std::uint64_t limit_;
  std::string job_;
  std::string advice_;
  std::atomic<std::uint64_t> held_ = 0;
};

}  // namespace accrue::runtime
