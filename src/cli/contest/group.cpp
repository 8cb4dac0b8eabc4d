#include "cli/contest/group.hpp"

#include <cstdlib>

#include "cli/commands.hpp"

namespace accrue::cli {

Command practice_command() {
  return {.name = "practice",
          .summary = "Learn the three contest problems, and find the bug in your solution",
          .example = "accrue practice stress life Main.java",
          .subcommands = {practice_explain_command(), practice_stress_command(),
                          practice_gen_command(), practice_validate_command()}};
}

Option problem_option() {
  Option option{"PROBLEM", "", "A problem's name, or its number at the judge:", true};
  for (const contest::Problem& problem : contest::problems()) {
    option.help +=
        fmt::format("{} {} ({})", option.choices.empty() ? "" : ",", problem.name, problem.number);
    option.choices.emplace_back(problem.name);
    option.choices.emplace_back(problem.number);
  }
  return option;
}

const contest::Problem& problem_of(const Invocation& call) {
  return contest::find_problem(call.text("PROBLEM"));
}

Option language_option() {
  return {"--lang", "LANGUAGE", "English or Korean (default: the locale's)", false, {"en", "ko"}};
}

contest::Language language_of(const Invocation& call) {
  // The variables count even where their locale is not installed, which setlocale would refuse.
  std::string name = call.text("--lang");
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(variable); name.empty() && value != nullptr) name = value;
  }
  return name.substr(0, name.find_first_of("_.")) == "ko" ? contest::Language::kKorean
                                                          : contest::Language::kEnglish;
}

}  // namespace accrue::cli
