#include "practice/judge/export.hpp"

#include "cli/practice/group.hpp"

namespace accrue::cli {
namespace {

Exit export_problem(Invocation& call) {
  practice::StressPlan plan;
  plan.seed = whole_number(call, "--seed").value_or(plan.seed);
  plan.cases = whole_number(call, "--cases", 1, 1000).value_or(plan.cases);
  ChosenProblem chosen(call);
  const practice::Problem& problem = chosen.get();
  if (chosen.own() != nullptr) {
    plan.given = chosen.own()->stored_cases();
  } else {
    io::TextReader sample(io::Input::from_memory(problem.sample));
    plan.given = {{"sample", problem.read(sample, practice::Bounds::kJudge, {})}};
  }
  const std::string folder = call.text("--output");
  const std::size_t cases = export_kit(problem, plan, language_of(call), folder, call.execution());
  call.out() << practice::Words("judge.exported", cases, folder).in(language_of(call)) << '\n';
  return Exit::kDone;
}

}  // namespace

Command practice_export_command() {
  return {"export",
          "Write a kit of cases and runners, for a computer with only Java or Python",
          "accrue practice export sums -o kit",
          {any_problem_option(),
           {"-o,--output", "FOLDER", "Where to write it; no file there is ever changed", true},
           {"--seed", "S", "Another seed gives other cases (default: 1)"},
           {"--cases", "N", "How many cases to generate (default: 60)"},
           language_option()},
          translated<export_problem>};
}

}  // namespace accrue::cli
