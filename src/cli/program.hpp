#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "runtime/team.hpp"

namespace accrue::cli {

/// Runs the command that `words` name, as one rank of `team`. Only rank 0 writes results, and only
/// it runs a command that cannot be shared. An error ends in one line on standard error, after a
/// call of `before_error`. A job that a signal stopped ends by that signal.
[[nodiscard]] Exit run_program(std::vector<std::string> words, Team& team,
                               const std::function<void()>& before_error = {});

}  // namespace accrue::cli
