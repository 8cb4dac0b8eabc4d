#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/invocation.hpp"

namespace accrue::cli {

/// One argument of a command. The parser, the help, the man page and completion all read this.
struct Option {
  /// "PATTERN" is positional; "--rule", "-o,--output" and bedtools' "-fi" are named.
  /// An Invocation knows the option by the last of its names.
  std::string names;
  /// What follows a named option, such as "FILE". Empty for a flag or a positional.
  std::string value;
  std::string help;
  bool required = false;
  /// The only values allowed, if there is such a list.
  std::vector<std::string> choices{};
  /// Whether it may be given again. Its text is then all its values, with NUL between them.
  bool repeats = false;

  [[nodiscard]] bool is_positional() const { return names.front() != '-'; }
  [[nodiscard]] std::string key() const { return names.substr(names.rfind(',') + 1); }
};

enum class Exit { kDone = 0, kNegativeVerdict = 1, kError = 2 };

/// Puts a sentence of the help, or a usage error, into the user's language.
using Translator = std::string (*)(std::string_view english);

inline std::string in_english(std::string_view english) { return std::string(english); }

/// A command that runs, or a group of commands.
struct Command {
  std::string name;
  std::string summary;
  /// A whole command line, shown at the end of the help.
  std::string example;
  std::vector<Option> options{};
  /// Null for a group. Reports errors by throwing accrue::Error.
  Exit (*run)(Invocation&) = nullptr;
  std::vector<Command> subcommands{};
  /// Whether all the ranks of a team run it together.
  bool is_shared = false;
  /// Of a command of the program itself that takes --lang: the translator that the words ask for.
  Translator (*translator_for)(const std::vector<std::string>& words) = nullptr;
};

/// The whole program, as one group.
[[nodiscard]] Command program();

/// The -o of a command that calls `Invocation::print_to_output`.
[[nodiscard]] inline Option output_option() {
  return {"-o,--output", "FILE", "Write to this file instead of standard output"};
}

/// The options that every command takes.
[[nodiscard]] std::vector<Option> common_options();

}  // namespace accrue::cli
