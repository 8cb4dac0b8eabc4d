#pragma once

#include <cstdint>

#include "accrue/execution.hpp"
#include "recurrence/series.hpp"

namespace accrue::recurrence {

/// Term `n` of `series`, in log2(n) rounds of four products at half the order.
[[nodiscard]] Big jump(Series series, std::uint64_t n, const Execution& execution);
[[nodiscard]] std::uint64_t jump(ModSeries series, std::uint64_t n, const Execution& execution);

/// The budget for an exact term. Its refusal points to working modulo a number.
[[nodiscard]] runtime::MemoryBudget exact_term_budget(const Execution& execution);

/// Throws LimitError if a term of `bits` is too large to compute and print.
void check_term_size(double bits, const Execution& execution);

}  // namespace accrue::recurrence
