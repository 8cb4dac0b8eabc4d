// The stress test, with a function of the page in the place of a program.

#include <emscripten.h>

#include <ctime>
#include <tuple>

#include "bridge.hpp"
#include "course.hpp"
#include "practice/common/outline.hpp"
#include "practice/stress/diagnosis.hpp"
#include "practice/stress/report.hpp"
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
       {"cases", result.cases},
       {"total", plan.total()},
       {"shrinkRuns", result.shrink_runs},
       {"slowest", result.slowest_seconds},
       {"limit", plan.seconds},
       {"subtaskPoints", result.subtask_points},
       {"messages", result.messages.empty() ? "" : practice::excerpt_of_ends(result.messages)},
       {"failure", result.failure ? failure_of(*result.failure, plan) : none}});
}

bool calls_function(const practice::Problem& problem, const val& submission) {
  const auto syntax = submission["language"].as<std::string>() == "python"
                          ? practice::Syntax::kPython
                          : practice::Syntax::kJavaScript;
  return problem.signature != practice::Signature::kProgram &&
         outline_of(submission["source"].as<std::string>(), syntax).is_function();
}

/// Null if `run` returned null, and so could not answer yet.
val stress_test(const val& submission, const val& run, const val& on_progress) {
  const practice::Problem& problem =
      practice::find_problem(submission["problem"].as<std::string>());
  StressPlan plan{.seed = static_cast<std::uint64_t>(submission["seed"].as<double>()),
                  .seconds = submission["seconds"].as<double>()};
  if (!submission["input"].isUndefined()) {
    plan.cases = 0;
    plan.given = {{"input", read_instance(problem, submission["input"].as<std::string>(),
                                          practice::Bounds::kOurs)}};
  }
  const bool is_function = calls_function(problem, submission);
  const auto run_once = [&](std::string_view input, const practice::RunLimits& limits) {
    const double start = emscripten_get_now();
    const val result = run(object({{"input", input},
                                   {"key", std::to_string(std::hash<std::string_view>()(input))},
                                   {"isFunction", is_function},
                                   {"seconds", limits.seconds},
                                   {"outputBytes", limits.output_bytes}}));
    clock_zero += emscripten_get_now() - start;
    if (result.isNull()) throw Suspended();
    clock_zero -= 1000 * result["lostSeconds"].as<double>();
    return run_from(result);
  };
  const practice::Candidate candidate{.run = run_once,
                                      .source = submission["source"].as<std::string>(),
                                      .is_function = is_function};
  clock_zero = emscripten_get_now();
  try {
    return report_of(stress(problem, plan, candidate, in_browser(on_progress)), plan);
  } catch (const Suspended&) {
    return val::null();
  }
}

/// Refuses an input that the problem's own judge would not give.
val check_input(const std::string& name, const std::string& input) {
  std::ignore = read_instance(practice::find_problem(name), input);
  return val::null();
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
  emscripten::function("checkInput", guarded<check_input>);
  emscripten::function("compileError", guarded<compile_error>);
  emscripten::function("checkOutputs", guarded<check_outputs>);
}

}  // namespace accrue::web

/// The stress test adds its own processor time to that of the runs. Here they share a thread, so
/// the runs are taken out, or shrinking would get half its usual time.
extern "C" std::clock_t clock() {
  const double milliseconds = emscripten_get_now() - accrue::web::clock_zero;
  return static_cast<std::clock_t>(milliseconds * (CLOCKS_PER_SEC / 1000));
}
