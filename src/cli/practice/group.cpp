#include "cli/practice/group.hpp"

#include "cli/commands.hpp"

namespace accrue::cli {

Command practice_command() {
  return {.name = "practice",
          .summary = "Learn prefix sums in nine problems, and find the bug in your solution",
          .example = "accrue practice stress life Main.java",
          .options = {language_option()},
          .subcommands = {practice_list_command(), practice_statement_command(),
                          practice_explain_command(), practice_stress_command(),
                          practice_export_command(), practice_gen_command(),
                          practice_validate_command()},
          .translator_for = usage_translator};
}

}  // namespace accrue::cli
