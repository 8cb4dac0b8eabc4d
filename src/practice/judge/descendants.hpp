#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace accrue::practice {

/// The processes below this one, at one moment.
struct Descendants {
  std::vector<pid_t> processes;
  /// With that of the children that they have waited for.
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// Whether a thread is running, or waiting for a core.
  bool any_runnable = false;
};

/// Reads /proc, in time that grows with the processes of the whole machine.
[[nodiscard]] Descendants find_descendants();

}  // namespace accrue::practice
