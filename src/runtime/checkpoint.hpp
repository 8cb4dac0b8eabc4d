#pragma once

#include "accrue/error.hpp"
#include "accrue/execution.hpp"

namespace accrue::runtime {

/// Throws Cancelled if the caller has asked to stop. Safe on any thread.
inline void stop_if_cancelled(const Execution& execution) {
  if (execution.cancel != nullptr && execution.cancel->load(std::memory_order_relaxed)) {
    throw Cancelled();
  }
}

/// Reports progress, then stops if cancelled. Long jobs call it on the calling thread several
/// times a second, at points where stopping is safe.
inline void checkpoint(const Execution& execution, const Progress& progress) {
  if (execution.on_progress) execution.on_progress(progress);
  stop_if_cancelled(execution);
}

}  // namespace accrue::runtime
