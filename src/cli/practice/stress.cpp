#include "practice/stress/stress.hpp"

#include <algorithm>
#include <cmath>

#include "cli/json.hpp"
#include "cli/practice/group.hpp"
#include "cli/terminal.hpp"
#include "io/text.hpp"
#include "practice/judge/save.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/stress/report.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

using practice::StressPlan;
using practice::StressResult;
using practice::Verdict;

std::optional<double> time_limit_of(const Invocation& call) {
  if (!call.has("--time-limit")) return std::nullopt;
  const auto seconds = io::parse_number<double>(io::trim(call.text("--time-limit")));
  if (seconds && *seconds >= 0.01 && *seconds <= 3600) return seconds;
  throw practice::Complaint("usage.time-limit", runtime::quoted(call.text("--time-limit")));
}

/// The cases to replay. A folder stands for its *.in.
std::vector<practice::NamedCase> replayed_cases(const Invocation& call, ChosenProblem& chosen) {
  std::vector<practice::NamedCase> cases;
  for (const std::string& path : call.texts("--input")) {
    const auto files = practice::case_files(path);
    if (files.empty()) throw practice::Complaint("usage.no-cases", path);
    for (const auto& file : files) cases.push_back(chosen.read_case(file));
  }
  return cases;
}

/// Also sets the plan's limits, which depend on the solution's language.
StressResult compile_and_stress(const Invocation& call, ChosenProblem& chosen, StressPlan& plan) {
  const auto time_limit = time_limit_of(call);
  const practice::BuildOptions options{call.text("--encoding"), call.has("--pypy"),
                                       whole_number(call, "--memory-limit", 16, 1 << 16)};
  practice::Runner& runner = chosen.runner();
  if (call.has("--input")) {
    plan.cases = 0;
    plan.given = replayed_cases(call, chosen);
  } else if (chosen.own() != nullptr) {
    plan.given = chosen.own()->stored_cases();
  }

  practice::Program solution(chosen.get(), call.text("SOLUTION"), options, runner);
  plan.seconds = time_limit.value_or(solution.seconds());
  plan.memory_bytes = solution.memory_bytes();
  if (const auto& errors = solution.compile_errors()) {
    return {
        .verdict = Verdict::kCompileError, .hint = solution.compile_hint(), .messages = *errors};
  }
  return practice::stress(chosen.get(), plan, solution.as_candidate(), call.execution());
}

Json::Object stress_json(const StressResult& result, const StressPlan& plan,
                         practice::Language language, const std::string& saved) {
  Json::Object object{{"verdict", name_of(result.verdict).in(practice::Language::kEnglish)},
                      {"cases", result.cases},
                      {"seed", std::to_string(plan.seed)},
                      {"time_limit", plan.seconds},
                      {"seconds", std::round(result.slowest_seconds * 1000) / 1000},
                      {"peak_memory", result.peak_bytes},
                      {"memory_limit", plan.memory_bytes}};
  if (result.verdict == Verdict::kPassed) return object;
  if (const auto& trial = result.failure) {
    object.insert(
        object.end(),
        {{"family", result.origin},
         {"detail", what_happened(*trial, plan).in(language)},
         {"input", trial->input},
         {"expected", trial->expected},
         {"actual", trial->run.output},
         {"saved", saved.empty() ? Json() : Json(std::vector{saved + ".in", saved + ".out"})},
         {"subtask_points", result.subtask_points}});
  }
  const auto& hint = result.hint;
  object.insert(object.end(), {{"hint", hint ? Json(hint->words.in(language)) : Json()},
                               {"mistake", hint ? Json(hint->name) : Json()},
                               {"messages", result.messages}});
  return object;
}

void print_report(Invocation& call, const practice::Problem& problem, const StressResult& result,
                  const StressPlan& plan, const std::string& saved) {
  practice::Page page(call.out(), language_of(call), use_colour());
  write_report(result, plan, page);
  if (!saved.empty()) page.say("report.saved", saved);
  if (!result.failure || !problem.is_in_course()) return;
  if (call.has("--explain")) {
    explain_failure(*result.failure, page);
  } else {
    page.say("report.method-on-request");
  }
}

Exit stress_solution(Invocation& call) {
  if (call.has("--input") && call.has("--cases"))
    throw practice::Complaint("usage.input-and-cases");
  StressPlan plan;
  plan.seed = whole_number(call, "--seed").value_or(plan.seed);
  plan.cases = whole_number(call, "--cases", 1, 1'000'000).value_or(plan.cases);
  ChosenProblem chosen(call);
  const StressResult result = compile_and_stress(call, chosen, plan);

  std::string saved;
  std::exception_ptr save_error;
  try {
    if (result.failure && !plan.is_replay()) saved = save_case(chosen.get().name, *result.failure);
  } catch (const IoError&) {
    save_error = std::current_exception();  // The verdict is still worth having.
  }
  if (call.has("--json")) {
    print_json(call.out(), stress_json(result, plan, language_of(call), saved));
  } else {
    print_report(call, chosen.get(), result, plan, saved);
  }
  if (save_error) {
    call.out().flush();
    std::rethrow_exception(save_error);
  }
  return result.verdict == Verdict::kPassed ? Exit::kDone : Exit::kNegativeVerdict;
}

}  // namespace

Command practice_stress_command() {
  return {"stress",
          "Find a small input on which a solution fails (not a sandbox: it runs as you)",
          "accrue practice stress life examples/solutions/Life.java",
          {any_problem_option(),
           {"SOLUTION", "", "A .java, .kt, .c, .cpp, .py or .js file, or an executable", true},
           {.names = "--input",
            .value = "FILE",
            .help = "Run only this case, or a folder's *.in; may be repeated",
            .repeats = true},
           {"--explain", "", "Work through a failing case by the textbook method"},
           {"--seed", "S", "Another seed gives other cases (default: 1)"},
           {"--cases", "N", "How many cases to try (default: 60)"},
           {"--time-limit", "SECONDS",
            "For each run (default: the judge's, with the language's allowance)"},
           {"--memory-limit", "MB",
            "For each run (default: the judge's, with the language's allowance)"},
           {"--encoding", "NAME", "The source's encoding, such as cp949 (default: UTF-8)"},
           {"--pypy", "", "Run a .py file with PyPy"},
           language_option(),
           {"--json", "", "Print the verdict and the failing case as JSON"}},
          translated<stress_solution>};
}

}  // namespace accrue::cli
