#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "practice/common/outline.hpp"
#include "practice/problem.hpp"

namespace accrue::practice {

using CommandLine = std::vector<std::string>;

/// What is to be built, and the limits for compiled code.
struct Order {
  Syntax syntax;
  Outline outline;
  /// How to call the source's function, or else kProgram.
  Signature signature = Signature::kProgram;
  bool pypy = false;
  double seconds = 1;
  std::uint64_t megabytes = 256;
  /// Whether `megabytes` stands as it is, with no allowance for the language.
  bool is_memory_exact = false;
  /// The source's own folder, for includes and imports.
  std::string beside;
};

/// How a source becomes a program. All is done in one folder, which holds the drivers too.
struct Recipe {
  std::string copy_name;
  std::vector<CommandLine> compile;
  CommandLine run;
  /// Empty where the language checks its accesses anyway.
  CommandLine compile_sanitized{};
  CommandLine run_sanitized{};
  /// NAME=VALUE, for the runs.
  std::vector<std::string> variables{};
  /// With the allowance for the language.
  double seconds = 1;
  std::uint64_t megabytes = 256;
};

/// By a file's extension.
[[nodiscard]] std::optional<Syntax> syntax_of(const std::filesystem::path& file);
/// Throws InputError, which names the package, if a compiler is missing.
[[nodiscard]] Recipe recipe_for(const Order& order);

}  // namespace accrue::practice
