// The help, the man page and the completion script, all from the commands' own lists of options.
#pragma once

#include <string>
#include <string_view>

#include "cli/command_line.hpp"

namespace accrue::cli {

[[nodiscard]] std::string subcommand_names(const Command& group, std::string_view separator);

/// What `--help` prints.
[[nodiscard]] std::string help_page(const Request& request, Language language);

[[nodiscard]] std::string man_page(const Command& root);

[[nodiscard]] std::string bash_completion(const Command& root);

}  // namespace accrue::cli
