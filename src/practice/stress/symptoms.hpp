// Hints that need no model of a mistake, and so serve any problem. Each says what was seen, and
// then what usually causes it.

#pragma once

#include <optional>
#include <vector>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Looks for something that all of a solution's wrong outputs have in common.
class Symptoms {
 public:
  explicit Symptoms(const Candidate& candidate);

  void observe(const Trial& trial);
  [[nodiscard]] std::optional<Hint> conclusion() const;

 private:
  const Candidate& candidate_;
  /// For each symptom, whether every wrong output so far shows it.
  std::vector<bool> holds_;
  int wrong_outputs_ = 0;
  int right_outputs_ = 0;
  bool answers_can_be_negative_ = false;
};

/// From what a crash or a sanitizer wrote to standard error.
[[nodiscard]] std::optional<Hint> hint_from_messages(std::string_view errors);

/// Whether a sanitizer saw an access outside an array, or to freed memory.
[[nodiscard]] bool reports_bad_access(std::string_view errors);
/// Whether a program ended because it was refused memory.
[[nodiscard]] bool reports_no_memory(std::string_view errors);

}  // namespace accrue::practice
