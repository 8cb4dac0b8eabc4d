#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "practice/judge/recipes.hpp"
#include "practice/judge/runner.hpp"
#include "practice/stress/trial.hpp"

namespace accrue::practice {

struct BuildOptions {
  /// Of the source. Empty for UTF-8.
  std::string encoding{};
  bool pypy = false;
  /// In the place of the problem's limit and the language's allowance.
  std::optional<std::uint64_t> megabytes{};
  /// Whether to make the sanitized build too, in the runner's background.
  bool sanitizes = false;
};

/// A solution, or a part of a user's own problem, made ready to run. The Runner must outlive it.
class Program {
 public:
  /// Compiles a source in a folder of its own below the runner's, or takes an executable as it is.
  /// Throws InputError for any other file or a missing compiler, and IoError.
  Program(const Problem& problem, std::filesystem::path file, const BuildOptions& options,
          Runner& runner);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// What the compiler said, if it refused the source, and what may help.
  [[nodiscard]] const std::optional<std::string>& compile_errors() const { return compile_errors_; }
  [[nodiscard]] const std::optional<Hint>& compile_hint() const { return compile_hint_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// What compiling has left of the time within which a learner should have a report.
  [[nodiscard]] double report_seconds() const;

  /// The problem's limits, with the allowance for the language.
  [[nodiscard]] double seconds() const { return recipe_.seconds; }
  [[nodiscard]] std::uint64_t memory_bytes() const { return recipe_.megabytes << 20; }

  /// What it writes to standard error speaks of the user's file, and not of the copy.
  [[nodiscard]] Run run(std::string_view input, const RunLimits& limits,
                        const CommandLine& arguments = {}) const;

  /// It refers to this object.
  [[nodiscard]] Candidate as_candidate();

 private:
  void compile(const Order& order, bool sanitizes);
  Run launch(const Launch& how, std::string_view input, const RunLimits& limits) const;
  std::optional<Run> run_sanitized(std::string_view input, const RunLimits& limits);

  Runner& runner_;
  std::filesystem::path file_;
  std::filesystem::path folder_;
  std::string beside_;
  std::string source_;
  std::optional<Syntax> syntax_;
  bool is_function_ = false;
  Recipe recipe_;
  std::optional<std::string> compile_errors_;
  std::optional<Hint> compile_hint_;
  std::vector<std::string> warnings_;
  double compile_seconds_ = 0;
  std::unique_ptr<BackgroundRun> sanitized_build_;
};

}  // namespace accrue::practice
