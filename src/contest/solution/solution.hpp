#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "contest/problem.hpp"
#include "contest/runner/runner.hpp"

namespace accrue::contest {

/// A learner's solution, made ready to run.
struct Solution {
  /// What the compiler said, if it refused the source.
  std::optional<std::string> compile_errors{};
  Launch launch{};
  /// The problem's time limit, with the allowance for the language.
  double seconds = 0;
  /// The source is compiled as a copy, under another name.
  std::string copy_name{};
  std::string own_name{};

  /// A compiler's or a crash's message, as if it were about the learner's own file.
  [[nodiscard]] std::string in_own_terms(std::string message) const;
};

/// Compiles a Java, C++ or Python source in the runner's folder, or takes an executable as it is.
/// Throws InputError for any other file or a missing compiler, and IoError.
[[nodiscard]] Solution prepare_solution(const Problem& problem, const std::filesystem::path& file,
                                        Runner& runner);

}  // namespace accrue::contest
