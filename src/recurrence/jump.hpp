#pragma once

#include <cstdint>

#include "recurrence/series.hpp"
#include "runtime/job.hpp"

namespace accrue::recurrence {

/// Term `n` of `series`, in log2(n) rounds of four products at half the order.
[[nodiscard]] Big jump(Series series, std::uint64_t n, const runtime::Job& job);
[[nodiscard]] std::uint64_t jump(ModSeries series, std::uint64_t n, runtime::Job& job);

/// The memory that a modular jump takes, for polynomials of this length.
[[nodiscard]] constexpr std::uint64_t modular_jump_bytes(std::uint64_t length) {
  return 400 * length;
}

/// The job of an exact term. Its refusal points to working modulo a number.
[[nodiscard]] runtime::Job exact_term_job(const Execution& execution);

/// Throws LimitError if a term of `bits` is too large to compute and print.
void check_term_size(double bits, const runtime::Job& job);

}  // namespace accrue::recurrence
