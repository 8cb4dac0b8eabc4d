#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace accrue::practice {

struct RunLimits {
  double seconds = 1;
  std::uint64_t output_bytes = std::uint64_t{1} << 20;
  std::uint64_t error_bytes = std::uint64_t{64} << 20;
  std::uint64_t memory_bytes = std::uint64_t{2} << 30;
};

/// The time that a judge gives Python or JavaScript, from what it gives compiled code.
[[nodiscard]] constexpr double seconds_for_script(double compiled) { return 3 * compiled + 2; }

enum class Ending { kExited, kSignalled, kNotStarted, kTime, kOutput, kMemory };

struct Usage {
  Ending ending = Ending::kExited;
  /// The exit status, the signal, or the `errno` that kept the program from starting.
  int code = 0;
  /// Time spent running or sleeping, but not waiting for a core: other work does not count.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

struct Run {
  Usage usage;
  /// Cut at its limit.
  std::string output;
  /// The start and the end of what went to standard error.
  std::string errors;
};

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
};

}  // namespace accrue::practice
