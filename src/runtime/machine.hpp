// What the machine lets this process have.
#pragma once

#include <cstdint>
#include <filesystem>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// The cores that this process may run on.
[[nodiscard]] unsigned cores();

/// Lets a test run more threads than its machine has cores. 0 goes back to the truth.
void pretend_cores(unsigned count);

/// The least memory limit of this process's control groups, v1 or v2, and of their parents; the
/// largest number if they have none. `root` holds the folders proc and sys.
[[nodiscard]] std::uint64_t control_group_memory(const std::filesystem::path& root = "/");

/// `execution.max_memory`, or by default 7/8 of what the machine, the container and
/// `ulimit -v` allow.
[[nodiscard]] std::uint64_t memory_limit(const Execution& execution);

}  // namespace accrue::runtime
