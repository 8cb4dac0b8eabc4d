#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace accrue::cli {

[[nodiscard]] std::vector<std::string> subcommand_names(const Command& group);

/// How an option is typed, such as "-o, --output FILE" or "--lang en|ko".
[[nodiscard]] std::string spelling(const Option& option);

/// How a command is typed. `path` is the words that lead to it, such as "accrue life run".
[[nodiscard]] std::string synopsis(const Command& command, std::string_view path);

/// What `--help` prints.
[[nodiscard]] std::string help_page(const Command& command, std::string_view path,
                                    Translator translate);

}  // namespace accrue::cli
