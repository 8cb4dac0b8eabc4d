#include "runtime/job.hpp"

#include <utility>

#include "runtime/workers.hpp"

namespace accrue::runtime {

Execution as_one_job(Execution execution) {
  detail::JobState::start_unless_started(execution);
  return execution;
}

Job::Job(Execution execution, std::string_view work, Cause cause)
    : execution_(as_one_job(std::move(execution))),
      workers_(execution_),
      budget_(execution_, work, cause) {}

void Job::report(const Progress& progress) const {
  if (execution_.on_progress && !on_helper_thread()) execution_.on_progress(progress);
  stop_if_cancelled();
}

void Job::warn(std::string_view warning) const {
  if (execution_.on_warning) execution_.on_warning(warning);
}

}  // namespace accrue::runtime
