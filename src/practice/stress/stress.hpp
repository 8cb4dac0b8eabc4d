#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/process.hpp"
#include "practice/conditions/condition.hpp"
#include "practice/stress/source.hpp"

namespace accrue::practice {

/// A case, and what a report calls it.
struct NamedCase {
  std::string name;
  InstancePtr instance;
};

struct StressPlan {
  std::uint64_t seed = 1;
  /// How many cases to generate.
  std::uint64_t cases = 60;
  /// The limits of one run.
  double seconds = 1;
  std::uint64_t memory_bytes = std::uint64_t{256} << 20;
  /// The time within which a failure should be found, shrunk and studied. If finding it takes
  /// longer, the rest still gets a third of this.
  double report_seconds = 2.5;
  /// Where too few runs would fit in that time, it grows, but not past this.
  double most_report_seconds = 0;
  /// A clock of the judge's own work, which stands still while the solution runs.
  double (*own_seconds)() = platform::processor_seconds;
  /// Even beside a known mistake, whose hint says all that they could. That takes many more runs.
  bool always_finds_conditions = false;
  /// These are run first. With no `cases` to generate, nothing else is ever run.
  std::vector<NamedCase> given{};

  [[nodiscard]] bool is_replay() const { return cases == 0; }
  [[nodiscard]] std::uint64_t total() const { return given.size() + cases; }
};

struct StressResult {
  Verdict verdict = Verdict::kPassed;
  /// The cases run, and the family of the last, or its name if it was given.
  std::uint64_t cases = 0;
  std::string origin{};
  double slowest_seconds = 0;
  std::uint64_t peak_bytes = 0;
  /// The simplest failing case found, and the runs spent on finding it.
  std::optional<Trial> failure{};
  std::uint64_t shrink_runs = 0;
  std::optional<Hint> hint{};
  /// When and how it fails, the most telling first. They refer to the problem.
  std::vector<Condition> conditions{};
  /// Where `messages` say that it went wrong.
  std::optional<SourceLine> line{};
  /// The compiler's. A stress test leaves them to its caller.
  std::vector<std::string> warnings{};
  /// Of a replay, the last run of the ordinary build, right or wrong.
  std::optional<Trial> last_run{};
  /// What a failing solution would still earn by the problem's subtask.
  int subtask_points = 0;
  /// What the compiler said, or the failing run wrote to standard error.
  std::string messages{};
};

/// Runs cases, small ones first, until one fails. Then it makes that case smaller, and looks for a
/// hint and for conditions. If all pass, it runs them again on the sanitized build.
/// Throws what the problem's and the candidate's functions throw, and Cancelled.
[[nodiscard]] StressResult stress(const Problem& problem, const StressPlan& plan,
                                  const Candidate& candidate, const Execution& execution);

}  // namespace accrue::practice
