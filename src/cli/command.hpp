#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/invocation.hpp"
#include "cli/options.hpp"

namespace accrue::cli {

enum class Exit { kDone = 0, kNegativeVerdict = 1, kError = 2 };

/// What a command does, with a field for each of its options. Unless it declares a -o of its own,
/// it gets one that names where `Invocation::out` goes.
class Action {
 public:
  Action() = default;
  Action(const Action&) = delete;
  Action& operator=(const Action&) = delete;
  virtual ~Action() = default;

  virtual void declare(Options& options) = 0;
  /// Reports errors by throwing accrue::Error.
  virtual Exit run(Invocation& call) = 0;

  /// Whether it prints a summary, and so takes --json.
  [[nodiscard]] virtual bool has_json() const { return false; }
  /// Whether all the ranks of a team run it together.
  [[nodiscard]] virtual bool is_shared() const { return false; }
  /// What that -o may name. It is asked once the options are read.
  [[nodiscard]] virtual io::Formats formats() const { return {"*"}; }
  [[nodiscard]] virtual Help output_help() const { return Help::keyed("command.print-to"); }
};

/// A command that runs, or a group of commands.
struct Command {
  std::string name;
  Help summary;
  /// A whole command line, shown at the end of the help.
  const char* example;
  std::vector<Command> subcommands{};
  /// Null for a group.
  std::unique_ptr<Action> (*make)() = nullptr;
  /// Whether it and the commands below it take --lang.
  bool is_translated = false;

  [[nodiscard]] bool is_group() const { return !subcommands.empty(); }
};

template <class Kind>
[[nodiscard]] Command command(const std::string& name, Help summary, const char* example) {
  return {.name = name,
          .summary = summary,
          .example = example,
          .make = []() -> std::unique_ptr<Action> { return std::make_unique<Kind>(); }};
}

[[nodiscard]] Command solve_command();
[[nodiscard]] Command practice_command();
/// Those of `practice` that may run programs.
[[nodiscard]] std::vector<Command> judging_commands();
[[nodiscard]] Command life_command();
[[nodiscard]] Command count_command();
[[nodiscard]] Command tile_command();
[[nodiscard]] Command recurrence_command();
[[nodiscard]] Command info_command();

/// The whole program, as one group.
[[nodiscard]] Command program();

}  // namespace accrue::cli
