#pragma once

#include <optional>
#include <string>

#include "accrue/long_run.hpp"
#include "cli/command.hpp"

namespace accrue::cli {

/// The options of a command that can be saved, resumed and shared among ranks.
class LongRunOptions {
 public:
  void declare(Options& options);

  /// Starts the time limit. With a checkpoint, a signal now saves the job before it ends.
  [[nodiscard]] LongRun begin(Invocation& call) const;

  /// Delivers the results, and removes the checkpoint if they are then sure to be safe.
  /// `result_file` is where they went.
  void end(Invocation& call, const std::string& result_file) const;

 private:
  std::string checkpoint_;
  double every_ = 600;
  std::optional<double> time_limit_;
};

}  // namespace accrue::cli
