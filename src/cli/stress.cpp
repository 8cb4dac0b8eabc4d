// The commands that run programs: a learner's solution, or the parts of a user's own problem.

#include "practice/stress/stress.hpp"

#include <cmath>
#include <random>

#include "cli/chosen_problem.hpp"
#include "cli/command.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "platform/tools.hpp"
#include "practice/common/validate.hpp"
#include "practice/judge/save.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/stress/report.hpp"

namespace accrue::cli {
namespace {

using practice::StressPlan;
using practice::StressResult;
using practice::Verdict;

void declare_any_problem(Options& options, std::string& name) {
  options.text("PROBLEM", "", Help::keyed("command.problem-or-folder"), name).required();
}

Summary summary_of(const StressResult& result, const StressPlan& plan, Language language,
                   const std::string& saved) {
  Summary summary{{"verdict", name_of(result.verdict).in(Language::kEnglish)},
                  {"cases", result.cases},
                  {"seed", std::to_string(plan.seed)},
                  {"time_limit", plan.seconds},
                  {"seconds", std::round(result.slowest_seconds * 1000) / 1000},
                  {"peak_memory", result.peak_bytes},
                  {"memory_limit", plan.memory_bytes}};
  if (result.verdict == Verdict::kPassed) return summary;
  if (const auto& trial = result.failure) {
    summary.update(
        {{"family", result.origin},
         {"detail", what_happened(*trial, plan).in(language)},
         {"input", trial->input},
         {"expected", trial->expected},
         {"actual", trial->run.output},
         {"saved", saved.empty() ? Summary() : Summary::array({saved + ".in", saved + ".out"})},
         {"subtask_points", result.subtask_points}});
  }
  const auto& hint = result.hint;
  Summary conditions = Summary::array();
  for (const auto& condition : result.conditions)
    conditions.push_back(condition.words.in(language));
  summary.update({{"hint", hint ? Summary(hint->words.in(language)) : Summary()},
                  {"mistake", hint ? Summary(hint->name) : Summary()},
                  {"conditions", conditions},
                  {"line", result.line ? Summary(result.line->number) : Summary()},
                  {"warnings", result.warnings},
                  {"messages", result.messages}});
  return summary;
}

/// A command that compiles a solution and runs it.
class SolutionAction : public Action {
 public:
  [[nodiscard]] bool has_json() const override { return true; }

 protected:
  void declare_arguments(Options& options) {
    declare_any_problem(options, problem_name);
    options.text("SOLUTION", "", Help::keyed("command.solution"), solution_file).required();
  }

  void declare_build(Options& options) {
    options.real("--time-limit", "SECONDS", Help::keyed("command.limit"), time_limit_,
                 {0.01, 3600});
    options.number("--memory-limit", "MB", Help::keyed("command.limit"), build_.megabytes,
                   {16, 1 << 16});
    options.text("--encoding", "NAME", Help::keyed("command.encoding"), build_.encoding);
    options.flag("--pypy", Help::keyed("command.pypy"), build_.pypy);
  }

  /// Also sets the plan's limits, which depend on the solution's language.
  StressResult compile_and_stress(const practice::Problem& problem, practice::Runner& runner,
                                  const Execution& execution) {
    practice::Program solution(problem, solution_file, build_, runner);
    plan.seconds = time_limit_.value_or(solution.seconds());
    plan.memory_bytes = solution.memory_bytes();
    plan.report_seconds = solution.report_seconds();
    if (platform::starts_programs_slowly()) plan.most_report_seconds = 60;
    if (const auto& errors = solution.compile_errors()) {
      return {
          .verdict = Verdict::kCompileError, .hint = solution.compile_hint(), .messages = *errors};
    }
    StressResult result = practice::stress(problem, plan, solution.as_candidate(), execution);
    result.warnings = solution.warnings();
    return result;
  }

  std::string problem_name;
  std::string solution_file;
  StressPlan plan;

 private:
  std::optional<double> time_limit_;
  practice::BuildOptions build_{.sanitizes = true};
};

class RunSolution : public SolutionAction {
 public:
  void declare(Options& options) override {
    declare_arguments(options);
    options.text("--input", "FILE", Help::keyed("command.one-input"), input_);
    declare_build(options);
  }

  Exit run(Invocation& call) override {
    io::note_input(solution_file, call.execution());
    ChosenProblem chosen(problem_name, call.execution());
    practice::Runner& runner = chosen.runner();
    const practice::ChosenInput input = chosen.read_any(named_or_piped(input_, call.execution()));
    plan = {.cases = 0, .given = {input.given}};
    practice::Problem problem = chosen.get();
    if (!input.has_answer) problem.check = [](auto...) { return true; };
    const StressResult result = compile_and_stress(problem, runner, call.execution());

    if (call.wants_json()) {
      print_summary(call.out(), summary_of_run(input, result, call.language()));
    } else {
      practice::Page page(call.out(), call.language(), call.shows_colour());
      write_run(input, result, plan, page);
    }
    return result.verdict == Verdict::kPassed ? Exit::kDone : Exit::kNegativeVerdict;
  }

 private:
  [[nodiscard]] Summary summary_of_run(const practice::ChosenInput& input,
                                       const StressResult& result, Language language) const {
    Summary summary = summary_of(result, plan, language, "");
    for (const char* key : {"cases", "seed", "family", "saved", "subtask_points", "conditions"})
      summary.erase(key);
    summary["note"] = input.fault ? Summary(input.fault->in(language)) : Summary();
    if (const auto& trial = result.last_run) {
      summary.update({{"input", trial->input},
                      {"expected", input.has_answer ? Summary(trial->expected) : Summary()},
                      {"actual", trial->run.output}});
      if (!result.failure) summary["messages"] = trial->run.errors;
    }
    if (!input.has_answer && result.verdict == Verdict::kPassed)
      summary["verdict"] = Words("report.not-judged").in(Language::kEnglish);
    return summary;
  }

  std::optional<std::string> input_;
};

class StressSolution : public SolutionAction {
 public:
  void declare(Options& options) override {
    declare_arguments(options);
    options.text("--input", "FILE", Help::keyed("command.input"), inputs_);
    options.flag("--explain", Help::keyed("command.method"), explains_);
    options.number("--seed", "S", Help::keyed("command.seed"), plan.seed);
    options.number("--cases", "N", Help::keyed("command.cases-to-try"), plan.cases, {1, 1'000'000});
    declare_build(options);
    options.excludes(inputs_, plan.cases);
  }

  Exit run(Invocation& call) override {
    io::note_input(solution_file, call.execution());
    ChosenProblem chosen(problem_name, call.execution());
    practice::Runner& runner = chosen.runner();
    choose_cases(chosen);
    plan.always_finds_conditions = call.wants_json();
    const StressResult result = compile_and_stress(chosen.get(), runner, call.execution());

    std::string saved;
    std::exception_ptr save_error;
    try {
      if (result.failure && !plan.is_replay())
        saved = save_case(chosen.get().name, *result.failure);
    } catch (const IoError&) {
      save_error = std::current_exception();  // The verdict is still worth having.
    }
    if (call.wants_json()) {
      print_summary(call.out(), summary_of(result, plan, call.language(), saved));
    } else {
      print_report(call, chosen.get(), result, saved);
    }
    if (save_error) {
      call.deliver_results();
      std::rethrow_exception(save_error);
    }
    return result.verdict == Verdict::kPassed ? Exit::kDone : Exit::kNegativeVerdict;
  }

 private:
  void choose_cases(ChosenProblem& chosen) {
    for (const std::string& path : inputs_) {
      const auto files = practice::case_files(path);
      if (files.empty()) throw Complaint("usage.no-cases", path);
      for (const auto& file : files) plan.given.push_back(chosen.read_case(file));
      plan.cases = 0;
    }
    if (inputs_.empty() && chosen.own() != nullptr) plan.given = chosen.own()->stored_cases();
  }

  void print_report(Invocation& call, const practice::Problem& problem, const StressResult& result,
                    const std::string& saved) const {
    practice::Page page(call.out(), call.language(), call.shows_colour());
    write_report(result, plan, page);
    if (!saved.empty()) page.say("report.saved", saved);
    if (!result.failure || !problem.is_in_course()) return;
    explains_ ? explain_failure(*result.failure, page) : page.say("report.method-on-request");
  }

  std::vector<std::string> inputs_;
  bool explains_ = false;
};

class ExportKit : public Action {
 public:
  void declare(Options& options) override {
    declare_any_problem(options, problem_);
    options.text("-o,--output", "FOLDER", Help::keyed("command.output"), folder_).required();
    options.number("--seed", "S", Help::keyed("command.seed"), plan_.seed);
    options.number("--cases", "N", Help::keyed("command.cases-to-make"), plan_.cases, {1, 1000});
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    ChosenProblem chosen(problem_, call.execution());
    const practice::Problem& problem = chosen.get();
    if (chosen.own() != nullptr) {
      plan_.given = chosen.own()->stored_cases();
    } else {
      io::TextReader sample(io::Input::from_memory(problem.sample));
      plan_.given = {{"sample", problem.read(sample, practice::Bounds::kJudge, {})}};
    }
    const std::size_t cases =
        export_kit(problem, plan_, call.language(), folder_, call.execution());
    if (call.wants_json()) {
      print_summary(call.out(), {{"cases", cases}, {"folder", folder_}});
    } else {
      call.out() << Words("judge.exported", cases, folder_).in(call.language()) << '\n';
    }
    return Exit::kDone;
  }

 private:
  std::string problem_;
  std::string folder_;
  StressPlan plan_;
};

class GenerateInput : public Action {
 public:
  void declare(Options& options) override {
    declare_any_problem(options, problem_);
    options.choice<practice::Family>("--family", "NAME", Help::keyed("command.family"), family_,
                                     practice::kFamilyNames);
    options.number("--seed", "S", Help::keyed("command.random-seed"), seed_);
  }

  Exit run(Invocation& call) override {
    const std::uint64_t seed = seed_.value_or(std::random_device()());
    if (!seed_) call.note(Words("usage.seed", seed).in(call.language()));
    runtime::Random random(seed);
    const ChosenProblem chosen(problem_, call.execution());
    call.out() << chosen.get().make_case(family_, seed, random)->input();
    return Exit::kDone;
  }

 private:
  std::string problem_;
  practice::Family family_ = practice::Family::kTiny;
  std::optional<std::uint64_t> seed_;
};

class ValidateInput : public Action {
 public:
  void declare(Options& options) override {
    declare_any_problem(options, problem_);
    options.text("FILE", "", Help::keyed("command.file"), file_);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    io::note_input(file_, call.execution());
    ChosenProblem chosen(problem_, call.execution());
    const auto fault = chosen.own() != nullptr
                           ? chosen.own()->find_fault(file_)
                           : practice::find_fault(chosen.get(), io::open_input(file_));
    if (call.wants_json()) {
      print_summary(
          call.out(),
          {{"valid", !fault}, {"fault", fault ? Summary(fault->in(call.language())) : Summary()}});
    } else if (fault) {
      print_remark(fault->in(call.language()));
    } else {
      call.out() << Words("input.valid").in(call.language()) << '\n';
    }
    return fault ? Exit::kNegativeVerdict : Exit::kDone;
  }

 private:
  std::string problem_;
  std::string file_ = "-";
};

}  // namespace

std::vector<Command> judging_commands() {
  return {command<StressSolution>("stress", Help::keyed("command.stress"),
                                  "accrue practice stress life examples/solutions/Life.java"),
          command<RunSolution>("run", Help::keyed("command.run"),
                               "accrue practice run life examples/solutions/Life.java"),
          command<ExportKit>("export", Help::keyed("command.export"),
                             "accrue practice export sums -o kit"),
          command<GenerateInput>("gen", Help::keyed("command.gen"),
                                 "accrue practice gen life --family non-square --seed 7"),
          command<ValidateInput>("validate", Help::keyed("command.validate"),
                                 "accrue practice validate life examples/life.in")};
}

}  // namespace accrue::cli
