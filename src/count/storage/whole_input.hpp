#pragma once

#include "accrue/execution.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/section.hpp"
#include "io/input.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::count {

/// All of `input`, read into memory.
[[nodiscard]] GrowingArray<char> read_whole(io::Input& input, runtime::MemoryBudget& budget,
                                            const Execution& execution);

/// The same, but in O(1) time and outside the budget if `input` is a plain file on disk.
[[nodiscard]] Section map_or_read(io::Input& input, runtime::MemoryBudget& budget,
                                  const Execution& execution);

}  // namespace accrue::count
