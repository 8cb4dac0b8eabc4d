#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "accrue/execution.hpp"

namespace accrue::cli {

/// One line on standard error that shows progress and time left, once work has lasted a second.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Cheap to call often: it redraws five times a second at most.
  void show(const Progress& progress);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point next_draw_ = Clock::now() + std::chrono::seconds(1);
  std::string task_;
  Clock::time_point task_start_;
  std::uint64_t done_at_start_ = 0;
  bool visible_ = false;
};

}  // namespace accrue::cli
