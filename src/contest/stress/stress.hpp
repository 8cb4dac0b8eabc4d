#pragma once

#include <functional>
#include <optional>
#include <string>

#include "contest/problem.hpp"
#include "contest/runner/runner.hpp"

namespace accrue::contest {

enum class Verdict { kPassed, kWrongAnswer, kCrash, kTimeLimit, kCompileError };

/// One run of a solution, judged.
struct Trial {
  InstancePtr instance;
  std::string input;
  std::string expected;
  Run run;
  Verdict verdict = Verdict::kPassed;
};

struct StressPlan {
  std::uint64_t seed = 1;
  std::uint64_t cases = 60;
  /// The time limit of one run.
  double seconds = 1;
};

struct StressResult {
  Verdict verdict = Verdict::kPassed;
  /// The cases run, and the family of the last.
  std::uint64_t cases = 0;
  Family family = Family::kTiny;
  double slowest_seconds = 0;
  std::uint64_t peak_bytes = 0;
  /// The simplest failing case found, and the runs spent on finding it.
  std::optional<Trial> failure{};
  std::uint64_t shrink_runs = 0;
  std::optional<Mistake> mistake{};
  /// What the compiler said, or the failing run wrote to standard error.
  std::string messages{};
};

/// Runs the solution once on an input.
using RunSolution = std::function<Run(std::string_view input, const RunLimits& limits)>;

/// Runs generated cases, small ones first, until one fails. Then it spends some seconds more on
/// making that case smaller, and on naming the mistake. Throws what `run` throws, and Cancelled.
[[nodiscard]] StressResult stress(const Problem& problem, const StressPlan& plan,
                                  const RunSolution& run, const Execution& execution);

}  // namespace accrue::contest
