// What a job may have of the machine.
#pragma once

#include <cstdint>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// The cores that this process may run on.
[[nodiscard]] unsigned cores();

/// Lets a test run more threads than its machine has cores. 0 goes back to the truth.
void pretend_cores(unsigned count);

/// `execution.max_memory`, or by default 7/8 of what the machine, the container and
/// `ulimit -v` allow.
[[nodiscard]] std::uint64_t memory_limit(const Execution& execution);

}  // namespace accrue::runtime
