#pragma once

#include <functional>

namespace accrue::runtime {

/// Calls `work(0)` on this thread, and `work(1)`, `work(2)`, ... on up to `helpers` others, then
/// waits for the calls that began. A helper that is late, or that the system will not start, makes
/// no call, so `work(0)` must be able to finish the job alone. `work` must not throw.
void run_with_helpers(unsigned helpers, const std::function<void(unsigned)>& work);

/// Whether this thread is such a helper.
[[nodiscard]] bool on_helper_thread();

}  // namespace accrue::runtime
