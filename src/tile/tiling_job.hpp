#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "accrue/error.hpp"
#include "runtime/job.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {

using runtime::Job;

[[nodiscard]] inline Job tiling_job(const Execution& execution) {
  return {execution, "tiling this board", Cause::kTilingStates};
}

/// As `Job::report`, with the memory held.
inline void report(const Job& job, std::string_view task, std::uint64_t done, std::uint64_t total,
                   std::uint64_t states) {
  job.report({task, done, total, states, job.budget().held()});
}

/// The refusal of a sweep whose size is known before anything is counted.
[[nodiscard]] inline LimitError too_many_states(std::uint64_t states, const std::string& verdict,
                                                const runtime::MemoryBudget& budget) {
  return LimitError{"this board reaches " + std::string(states == UINT64_MAX ? "over " : "") +
                        runtime::with_commas(states) + " states at once, " + verdict + ", with " +
                        runtime::format_size(budget.limit()) + " of memory allowed",
                    Cause::kTilingStates};
}

}  // namespace accrue::tile
