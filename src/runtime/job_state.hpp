#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "accrue/execution.hpp"

/// What all the calls within one job share.
struct accrue::detail::JobState {
  struct File {
    enum class Use { kRead, kPrinted, kWritten };

    std::string path;
    Use use;
    /// The one input that this output may replace, if any.
    std::string may_replace{};
  };

  /// That of the job that `execution` belongs to, or else a new one.
  [[nodiscard]] static std::shared_ptr<JobState> of(const Execution& execution) {
    return execution.link_.state_ ? execution.link_.state_ : std::make_shared<JobState>();
  }
  static void start_unless_started(Execution& execution) { execution.link_.state_ = of(execution); }

  std::atomic<std::uint64_t> held_bytes = 0;
  std::mutex files_mutex;
  std::list<File> files;
};
