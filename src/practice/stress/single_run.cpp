#include "practice/stress/single_run.hpp"

#include <sstream>

#include "practice/common/arguments.hpp"
#include "practice/stress/report.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

class TextCase final : public Instance {
 public:
  TextCase(std::string input, std::string answer)
      : input_(std::move(input)), answer_(std::move(answer)) {}

  [[nodiscard]] std::string input() const override { return input_; }
  [[nodiscard]] std::string answer() const override { return answer_; }

 private:
  std::string input_;
  std::string answer_;
};

}  // namespace

ChosenInput choose_input(const Problem& problem, const std::string& name, std::string text,
                         Solver solve, const Execution& execution) {
  text = plain_input(problem, std::move(text));
  const auto read = [&](Bounds bounds) {
    io::TextReader input(io::Input::from_memory(text, name), execution);
    return problem.read(input, bounds, execution);
  };
  ChosenInput chosen{{.name = name, .instance = nullptr}};
  try {
    chosen.given.instance = read(Bounds::kJudge);
    return chosen;
  } catch (const Complaint& fault) {
    chosen.fault = fault.words;
  }
  std::ostringstream answer;
  try {
    text = read(Bounds::kOurs)->input();
    io::TextReader input(io::Input::from_memory(text, name), execution);
    solve(problem, input, answer, execution);
  } catch (const InputError&) {
    chosen.has_answer = false;
  } catch (const LimitError&) {
    chosen.has_answer = false;
  }
  chosen.given.instance = std::make_shared<TextCase>(std::move(text), tidied(answer.str()));
  return chosen;
}

void write_run(const ChosenInput& input, const StressResult& result, const StressPlan& plan,
               Page& page) {
  constexpr std::size_t kLines = 200;
  const bool is_judged = input.has_answer || result.verdict != Verdict::kPassed;
  page.heading("report.verdict", is_judged ? name_of(result.verdict) : Words("report.not-judged"));
  if (result.hint) page.heading("report.hint", result.hint->words);
  if (result.verdict == Verdict::kCompileError) {
    if (!result.messages.empty()) page.show(excerpt_of_ends(result.messages));
    return;
  }
  if (input.fault)
    page.say(input.has_answer ? "report.past-limits" : "report.no-answer", *input.fault);
  if (result.failure) page.say(what_happened(*result.failure, plan));

  const Trial& trial = *result.last_run;
  const bool differs = result.verdict == Verdict::kWrongAnswer && input.has_answer;
  const Place place = differs ? first_difference(trial.expected, trial.printed) : Place{};
  const auto shown = [&](const std::string& output) {
    return differs ? marked_excerpt(output, place, kLines) : excerpt(output, 0, kLines);
  };
  show_text("report.input", excerpt(trial.input, 0), page);
  show_text("report.printed", shown(trial.printed), page);
  if (result.failure && input.has_answer) show_text("report.expected", shown(trial.expected), page);
  const std::string& errors = result.failure ? result.messages : trial.run.errors;
  if (!errors.empty()) show_text("report.errors", excerpt_of_ends(errors, kLines), page);
  write_source_notes(result, page);
  write_usage(result, plan, page);
}

}  // namespace accrue::practice
