#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace accrue::cli {

/// A command, with its own options and the common ones bound to their fields.
struct BoundCommand {
  /// `is_translated` says whether it or a group above it is.
  BoundCommand(const Command& command, bool is_translated);

  /// Null for a group.
  std::unique_ptr<Action> action;
  CommonOptions common;
  /// The command's own come first.
  Options options;
  std::size_t own_options = 0;
};

/// The command that some words name, and the words that are left for it.
struct Request {
  const Command* command;
  /// The words that lead to it, such as "accrue life run".
  std::string path;
  bool is_translated = false;
  std::vector<std::string> words;

  [[nodiscard]] bool asks_for(std::string_view flag) const;
};

/// Takes the words after the program's name. Sets `language` to the one that they or the locale ask
/// for, if the command is translated, and then throws Complaint if there is no such command.
[[nodiscard]] Request find_command(const Command& root, std::vector<std::string> words,
                                   Language& language);

/// Stores each value in its field. Throws Complaint for bad usage.
void parse_options(const Request& request, Options& options);

}  // namespace accrue::cli
