#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "practice/judge/own_problem.hpp"

namespace accrue::cli {

/// PROBLEM, by name or number.
[[nodiscard]] Option problem_option();
[[nodiscard]] const practice::Problem& problem_of(const Invocation& call);

/// PROBLEM, which may also be a folder.
[[nodiscard]] Option any_problem_option();

/// The problem of the course that a command names, or else the user's own.
class ChosenProblem {
 public:
  explicit ChosenProblem(const Invocation& call);

  [[nodiscard]] const practice::Problem& get() const;
  /// Null for a problem of the course.
  [[nodiscard]] practice::OwnProblem* own() { return own_ ? &*own_ : nullptr; }
  /// It starts with the first call, which should come before any large input is read.
  [[nodiscard]] practice::Runner& runner();

  /// A case within the judge's limits, however it was saved.
  [[nodiscard]] practice::NamedCase read_case(const std::filesystem::path& file);

 private:
  const Invocation& call_;
  std::optional<practice::Runner> runner_;
  std::optional<practice::OwnProblem> own_;
};

}  // namespace accrue::cli
