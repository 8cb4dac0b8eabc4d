#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

#include "accrue/team.hpp"

namespace accrue {

/// How a tiling count or a soup search outlasts one run, or outgrows one machine.
struct LongRun {
  /// If not empty, the job saves its work to this file now and then, when it is cancelled, and when
  /// it ends. The same job goes on from it, on any number of ranks. The finished file holds the
  /// result, and it is for the caller to remove once that is stored.
  ///
  /// A file that is damaged, of another job, or in use by one is an InputError, and is left alone.
  /// A save that fails is a warning, unless the job was about to stop; then it is an IoError.
  std::filesystem::path checkpoint{};
  std::chrono::duration<double> checkpoint_every{600};
  /// Is called if the job goes on from its checkpoint.
  std::function<void()> on_resume{};
  /// Is called once a job that was cancelled has been saved, before it throws.
  std::function<void()> on_stop{};
  /// If not null, the ranks that share the job. Only rank 0 touches the checkpoint, and only it is
  /// sure to get the result. It is an InputError if they were given different jobs.
  Team* team = nullptr;

  /// Whether the job is neither saved nor shared.
  [[nodiscard]] bool is_plain() const {
    return checkpoint.empty() && (team == nullptr || team->size() == 1);
  }
};

}  // namespace accrue
