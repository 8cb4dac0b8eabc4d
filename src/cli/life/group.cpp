#include "cli/life/group.hpp"

#include "cli/commands.hpp"

namespace accrue::cli {

Option rule_option() {
  return {"--rule", "RULE",
          "Use this rule and grid instead of the file's, such as B3/S23:T100,100"};
}

std::optional<life::Rule> rule_of(const Invocation& call) {
  if (!call.has("--rule")) return std::nullopt;
  return life::Rule(call.text("--rule"));
}

Command life_command() {
  return {.name = "life",
          .summary = "Run Larger-than-Life automata from Golly's rules and files",
          .example = "accrue life run examples/bosco.rle -g 166 -o bosco.gif",
          .subcommands = {life_run_command(), life_identify_command()}};
}

}  // namespace accrue::cli
