#pragma once

#include "cli/command.hpp"
#include "contest/problem.hpp"

namespace accrue::cli {

Command practice_explain_command();
Command practice_stress_command();
Command practice_gen_command();
Command practice_validate_command();

/// PROBLEM, by name or number.
[[nodiscard]] Option problem_option();
[[nodiscard]] const contest::Problem& problem_of(const Invocation& call);

/// --lang, which defaults to the locale's language.
[[nodiscard]] Option language_option();
[[nodiscard]] contest::Language language_of(const Invocation& call);

}  // namespace accrue::cli
