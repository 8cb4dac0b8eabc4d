#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace accrue::cli {

/// The command that the user picked, and its arguments.
struct Request {
  const Command* command;
  Arguments arguments;
};

/// For the command that the words after the program's name pick.
[[nodiscard]] Translator translator_for(const Command& root, const std::vector<std::string>& words);

/// Parses the words after the program's name. If they ask for help or the version, writes that
/// to `out` and returns nothing. Throws InputError for bad usage.
[[nodiscard]] std::optional<Request> parse_command_line(const Command& root,
                                                        std::vector<std::string> words,
                                                        std::ostream& out);

}  // namespace accrue::cli
