#pragma once

#include <string>

#include "practice/problem.hpp"
#include "practice/stress/run.hpp"

namespace accrue::practice {

enum class Verdict { kPassed, kWrongAnswer, kCrash, kTimeLimit, kMemoryLimit, kCompileError };

/// One run of a solution, judged.
struct Trial {
  InstancePtr instance;
  std::string input;
  std::string expected;
  Run run;
  /// The run's output, as `tidied` leaves it.
  std::string printed;
  Verdict verdict = Verdict::kPassed;
  /// Whether the run was of the sanitized build.
  bool is_sanitized = false;
};

struct Hint {
  /// Of the mistake or the symptom, such as "extra-output".
  std::string name;
  Words words;

  /// The message hint.`name`.
  template <class... Values>
  [[nodiscard]] static Hint general(std::string_view name, const Values&... values) {
    return {std::string(name), Words("hint." + std::string(name), values...)};
  }
};

/// Sets `printed` and `verdict` from the rest. Throws what the problem's checker throws.
void judge(const Problem& problem, Trial& trial);

}  // namespace accrue::practice
