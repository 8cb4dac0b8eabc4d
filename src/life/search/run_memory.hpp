#pragma once

#include <cstdint>

#include "life/cells/runs.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Counts against a job's memory the most runs that one thread has had in hand. They are held as
/// they start, as they are now, by cluster, and perhaps in a group that is being studied.
class RunMemory {
 public:
  /// The job must outlive the object.
  explicit RunMemory(runtime::Job& job) : memory_(job.budget()) {}

  /// Throws LimitError unless this many fit.
  void hold(std::uint64_t runs) {
    constexpr std::uint64_t kCopies = 6;
    if (runs <= most_) return;
    memory_.add(kCopies * sizeof(Run) * (runs - most_));
    most_ = runs;
  }

  /// Lists the runs of `pattern`, once they are known to fit.
  void list(const Pattern& pattern, Runs& runs) {
    std::size_t count = 0;
    pattern.for_each_run([&](const Run&) { ++count; });
    hold(count);
    runs.clear();
    runs.reserve(count);
    pattern.for_each_run([&](const Run& run) { runs.push_back(run); });
  }

 private:
  runtime::Reservation memory_;
  std::uint64_t most_ = 0;
};

}  // namespace accrue::life
