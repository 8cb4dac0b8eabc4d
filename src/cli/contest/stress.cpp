#include "contest/stress/stress.hpp"

#include <cmath>

#include "accrue/error.hpp"
#include "cli/contest/group.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "contest/solution/solution.hpp"
#include "contest/stress/report.hpp"
#include "contest/stress/save.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

using contest::StressPlan;
using contest::StressResult;
using contest::Verdict;

std::optional<double> time_limit_of(const Invocation& call) {
  if (!call.has("--time-limit")) return std::nullopt;
  const auto seconds = io::parse_number<double>(io::trim(call.text("--time-limit")));
  if (seconds && *seconds >= 0.01 && *seconds <= 3600) return seconds;
  throw InputError("--time-limit takes seconds from 0.01 to 3600, not " +
                   runtime::quoted(call.text("--time-limit")));
}

/// Also sets the plan's time limit, which depends on the solution's language.
StressResult compile_and_stress(const Invocation& call, StressPlan& plan) {
  const auto time_limit = time_limit_of(call);
  catch_interrupts();
  contest::Runner runner(call.execution());
  const auto solution = prepare_solution(problem_of(call), call.text("SOLUTION"), runner);
  plan.seconds = time_limit.value_or(solution.seconds);
  if (solution.compile_errors) {
    return {.verdict = Verdict::kCompileError, .messages = *solution.compile_errors};
  }
  const auto run = [&](std::string_view input, const contest::RunLimits& limits) {
    return runner.run(solution.launch, input, limits);
  };
  StressResult result = contest::stress(problem_of(call), plan, run, call.execution());
  result.messages = solution.in_own_terms(result.messages);
  return result;
}

Json::Object stress_json(const StressResult& result, const StressPlan& plan,
                         contest::Language language, const std::string& saved) {
  Json::Object object{{"verdict", std::string(name_of(result.verdict).english)},
                      {"cases", result.cases},
                      {"seed", std::to_string(plan.seed)},
                      {"time_limit", plan.seconds},
                      {"seconds", std::round(result.slowest_seconds * 1000) / 1000},
                      {"peak_memory", result.peak_bytes}};
  if (result.verdict == Verdict::kPassed) return object;
  if (const auto& trial = result.failure) {
    object.insert(
        object.end(),
        {{"family", std::string(contest::kFamilyNames.at(static_cast<std::size_t>(result.family)))},
         {"detail", what_happened(*trial, plan, language)},
         {"input", trial->input},
         {"expected", trial->expected},
         {"actual", trial->run.output},
         {"saved", saved.empty() ? Json() : Json(std::vector{saved + ".in", saved + ".out"})}});
  }
  const auto& mistake = result.mistake;
  object.insert(object.end(), {{"hint", mistake ? Json(mistake->hint.in(language)) : Json()},
                               {"mistake", mistake ? Json(std::string(mistake->name)) : Json()},
                               {"messages", result.messages}});
  return object;
}

Exit stress_solution(Invocation& call) {
  StressPlan plan;
  plan.seed = call.number("--seed").value_or(plan.seed);
  plan.cases = call.number("--cases", 1, 1'000'000).value_or(plan.cases);
  const StressResult result = compile_and_stress(call, plan);

  std::string saved;
  std::optional<std::string> save_error;
  try {
    if (result.failure) saved = save_case(problem_of(call).name, *result.failure);
  } catch (const IoError& error) {
    save_error = error.what();  // The verdict is still worth having.
  }
  if (call.has("--json")) {
    print_json(call.out(), stress_json(result, plan, language_of(call), saved));
  } else {
    contest::Page page(call.out(), language_of(call), use_colour());
    write_report(result, plan, page);
    if (!saved.empty()) {
      page.say({"The case is saved as {0}.in and {0}.out.",
                "이 테스트는 {0}.in, {0}.out 파일에 저장했습니다."},
               saved);
    }
  }
  if (save_error) throw Error(*save_error);
  return result.verdict == Verdict::kPassed ? Exit::kDone : Exit::kNegativeVerdict;
}

}  // namespace

Command practice_stress_command() {
  return {"stress",
          "Find a small input on which a solution fails (not a sandbox: it runs as you)",
          "accrue practice stress life examples/solutions/Life.java",
          {problem_option(),
           {"SOLUTION", "", "A .java, .cpp or .py file, or an executable", true},
           {"--seed", "S", "Another seed gives other cases (default: 1)"},
           {"--cases", "N", "How many cases to try (default: 60)"},
           {"--time-limit", "SECONDS",
            "For each run (default: the contest's, and more for Java and Python)"},
           language_option(),
           {"--json", "", "Print the verdict and the failing case as JSON"}},
          stress_solution};
}

}  // namespace accrue::cli
