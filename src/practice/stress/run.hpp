#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "platform/process.hpp"
#include "practice/common/outline.hpp"

namespace accrue::practice {

using platform::Ending;
using platform::Run;
using platform::RunLimits;
using platform::Usage;

/// The time that a judge gives Python or JavaScript, from what it gives compiled code.
[[nodiscard]] constexpr double seconds_for_script(double compiled) { return 3 * compiled + 2; }

/// A solution, as a stress test sees it.
struct Candidate {
  /// Runs it once on an input.
  std::function<Run(std::string_view input, const RunLimits& limits)> run;
  /// Runs a build that checks its accesses to memory. It may be empty, or return nothing.
  std::function<std::optional<Run>(std::string_view input, const RunLimits& limits)>
      run_sanitized{};
  /// Some hints look for their cause here. It may be empty.
  std::string source{};
  /// Whether it is called, so that what it prints goes to standard error.
  bool is_function = false;
  /// The source's language, and what its crashes call it, where those are known.
  std::optional<Syntax> syntax{};
  std::string file_name{};
};

}  // namespace accrue::practice
