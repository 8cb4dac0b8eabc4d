// The stress test, with a function of the page in the place of a program.

#include <emscripten.h>

#include <map>

#include "bridge.hpp"
#include "course.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/common/outline.hpp"
#include "practice/problems/life.hpp"
#include "practice/problems/trominoes.hpp"
#include "practice/stress/diagnosis.hpp"
#include "practice/stress/report.hpp"
#include "practice/stress/single_run.hpp"
#include "practice/stress/symptoms.hpp"
#include "practice/text/output.hpp"

namespace accrue::web {
namespace {

using practice::StressPlan;
using practice::StressResult;
using practice::Trial;
using practice::Verdict;

/// The page has to wait for a run, and will start the test again when it has the result.
struct Suspended {};

/// When the stress test began, put forward by the time that its runs have taken.
double clock_zero = 0;

practice::Run run_from(const val& given) {
  const auto ending = given["ending"].as<std::string>();
  return {.usage = {.ending = ending == "time"     ? practice::Ending::kTime
                              : ending == "output" ? practice::Ending::kOutput
                                                   : practice::Ending::kExited,
                    .code = given["status"].as<int>(),
                    .seconds = given["seconds"].as<double>()},
          .output = given["output"].as<std::string>(),
          .errors = given["errors"].as<std::string>()};
}

Value explanation_of(const Trial& trial) try {
  return on_page([&](practice::Page& page) { explain_failure(trial, page); });
} catch (const LimitError&) {
  return val::null();
}

/// Null unless the run ended well and printed something else.
val difference_of(const Trial& trial) {
  if (!trial.run.usage.succeeded()) return val::null();
  const auto [line, column] = practice::first_difference(trial.expected, trial.printed);
  return object({{"line", line}, {"column", column}});
}

val failure_of(const Trial& trial, const StressPlan& plan) {
  return object({{"detail", what_happened(trial, plan)},
                 {"input", trial.input},
                 {"expected", trial.expected},
                 {"printed", trial.printed},
                 {"difference", difference_of(trial)},
                 {"explanation", explanation_of(trial)}});
}

val report_of(const StressResult& result, const StressPlan& plan) {
  const Value none = val::null();
  return object(
      {{"passed", result.verdict == Verdict::kPassed},
       {"verdict", name_of(result.verdict)},
       {"hint", result.hint ? result.hint->words : none},
       {"conditions",
        array(result.conditions, [](const auto& condition) { return condition.words; })},
       {"line", result.line ? object({{"number", result.line->number}, {"text", result.line->text}})
                            : none},
       {"cases", result.cases},
       {"total", plan.total()},
       {"shrinkRuns", result.shrink_runs},
       {"slowest", result.slowest_seconds},
       {"limit", plan.seconds},
       {"subtaskPoints", result.subtask_points},
       {"messages", result.messages.empty() ? "" : practice::excerpt_of_ends(result.messages)},
       {"failure", result.failure ? failure_of(*result.failure, plan) : none}});
}

/// Adds to the report of one input what is amiss with that input.
void note_fault(const practice::ChosenInput& input, val& report) {
  if (!input.fault) return;
  const char* note = input.has_answer ? "report.past-limits" : "report.no-answer";
  report.set("note", Value(practice::Words(note, *input.fault)).js);
  if (input.has_answer) return;
  if (report["passed"].as<bool>()) {
    report.set("passed", val::null());
    report.set("verdict", Value(practice::Words("report.not-judged")).js);
  } else {
    report["failure"].set("expected", val::null());
  }
}

/// The steps of the textbook's method, where a number in the input and not its length sets them.
double work_of(const practice::Problem& problem, const practice::Instance& instance) {
  if (problem.name == "trominoes")
    return static_cast<double>(practice::case_of<practice::trominoes::Case>(instance).width);
  if (problem.name != "life") return 0;
  const auto& given = practice::case_of<practice::life::Case>(instance);
  return static_cast<double>(given.rows() * given.columns() * given.steps);
}

/// The faster solvers of the program would cost every visitor the download of two more engines.
void solve_by_textbook(const practice::Problem& problem, io::TextReader& input, std::ostream& out,
                       const Execution& execution) {
  constexpr double kMostWork = 1e7;
  const auto instance = problem.read(input, practice::Bounds::kOurs, execution);
  if (work_of(problem, *instance) > kMostWork) throw LimitError("too much for the textbook");
  out << instance->answer();
}

practice::Candidate candidate_in(const val& submission, const practice::Problem& problem) {
  const bool is_python = submission["language"].as<std::string>() == "python";
  const auto syntax = is_python ? practice::Syntax::kPython : practice::Syntax::kJavaScript;
  const auto source = submission["source"].as<std::string>();
  return {.source = source,
          .is_function = problem.signature != practice::Signature::kProgram &&
                         outline_of(source, syntax).is_function(),
          .syntax = syntax,
          .file_name = is_python ? "main.py" : "main.js"};
}

/// Null if `run` returned null, and so could not answer yet.
val stress_test(const val& submission, const val& run, const val& on_progress) {
  practice::Problem problem = practice::find_problem(submission["problem"].as<std::string>());
  StressPlan plan{.seed = static_cast<std::uint64_t>(submission["seed"].as<double>()),
                  .seconds = submission["seconds"].as<double>()};
  practice::ChosenInput chosen;
  if (!submission["input"].isUndefined()) {
    chosen = choose_input(problem, "input", submission["input"].as<std::string>(),
                          solve_by_textbook, in_browser());
    plan.cases = 0;
    plan.given = {chosen.given};
    if (!chosen.has_answer) problem.check = [](auto...) { return true; };
  }
  practice::Candidate candidate = candidate_in(submission, problem);
  // A failing input is run several times, to see whether the output varies.
  std::map<std::size_t, int> turns;
  candidate.run = [&](std::string_view input, const practice::RunLimits& limits) {
    const std::size_t hash = std::hash<std::string_view>()(input);
    const double start = emscripten_get_now();
    const val result = run(object({{"input", input},
                                   {"key", fmt::format("{} {}", hash, ++turns[hash])},
                                   {"isFunction", candidate.is_function},
                                   {"seconds", limits.seconds},
                                   {"outputBytes", limits.output_bytes}}));
    clock_zero += emscripten_get_now() - start;
    if (result.isNull()) throw Suspended();
    clock_zero -= 1000 * result["lostSeconds"].as<double>();
    return run_from(result);
  };
  // The runs share this thread. Counting them twice would leave shrinking half its usual time.
  clock_zero = emscripten_get_now();
  plan.own_seconds = [] { return (emscripten_get_now() - clock_zero) / 1000; };
  try {
    val report = report_of(stress(problem, plan, candidate, in_browser(on_progress)), plan);
    note_fault(chosen, report);
    return report;
  } catch (const Suspended&) {
    return val::null();
  }
}

val compile_error(const std::string& messages) {
  return report_of({.verdict = Verdict::kCompileError, .messages = messages}, {});
}

/// Judges the last of some pasted {input, output}. The earlier ones help to name the mistake.
val check_outputs(const std::string& name, const val& pasted) {
  const practice::Problem& problem = practice::find_problem(name);
  const practice::Candidate unknown;
  practice::Diagnosis diagnosis(problem, "");
  practice::Symptoms symptoms(unknown);
  Trial trial;
  for (const val& entry : pasted) {
    const auto instance = read_instance(problem, entry["input"].as<std::string>());
    trial = {.instance = instance,
             .input = instance->input(),
             .expected = instance->answer(),
             .run = {.output = entry["output"].as<std::string>()}};
    judge(problem, trial);
    diagnosis.observe(*instance, trial.expected, trial.printed);
    symptoms.observe(trial);
  }
  StressResult result{.verdict = trial.verdict, .cases = 1};
  if (trial.verdict != Verdict::kPassed) {
    result.failure = trial;
    result.hint = diagnosis.conclusion();
    if (!result.hint) result.hint = symptoms.conclusion();
  }
  return report_of(result, {.cases = 1});
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("stressTest", guarded<stress_test>);
  emscripten::function("compileError", guarded<compile_error>);
  emscripten::function("checkOutputs", guarded<check_outputs>);
}

}  // namespace accrue::web
