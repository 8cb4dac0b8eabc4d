#pragma once

#include "cli/command.hpp"
#include "cli/practice/chosen_problem.hpp"
#include "cli/practice/translate.hpp"

namespace accrue::cli {

Command practice_list_command();
Command practice_statement_command();
Command practice_explain_command();
Command practice_stress_command();
Command practice_export_command();
Command practice_gen_command();
Command practice_validate_command();

}  // namespace accrue::cli
