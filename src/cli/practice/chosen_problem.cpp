#include "cli/practice/chosen_problem.hpp"

#include "cli/interrupt.hpp"
#include "io/files/open_input.hpp"

namespace accrue::cli {

Option problem_option() {
  Option option{"PROBLEM", "",
                "A problem's name or its number at the judge; `practice list` has them", true};
  for (const practice::Problem& problem : practice::problems())
    option.choices.emplace_back(problem.name);
  for (const practice::Problem& problem : practice::problems())
    option.choices.emplace_back(problem.number);
  return option;
}

const practice::Problem& problem_of(const Invocation& call) {
  return practice::find_problem(call.text("PROBLEM"));
}

Option any_problem_option() {
  return {"PROBLEM", "",
          "A name or a number from `practice list`, or a folder of your own, such as ./mine", true};
}

ChosenProblem::ChosenProblem(const Invocation& call) : call_(call) {
  const std::string name = call.text("PROBLEM");
  if (name.find('/') != std::string::npos || name == "." || name == "..") {
    own_.emplace(name, runner());
  } else {
    static_cast<void>(problem_of(call));
  }
}

const practice::Problem& ChosenProblem::get() const {
  return own_ ? own_->problem() : problem_of(call_);
}

practice::Runner& ChosenProblem::runner() {
  if (!runner_) {
    catch_interrupts();
    runner_.emplace(call_.execution());
  }
  return *runner_;
}

practice::NamedCase ChosenProblem::read_case(const std::filesystem::path& file) {
  if (own_) return {file, own_->read_case(file)};
  io::TextReader input(io::open_input(file, call_.execution()), call_.execution());
  return {file, get().read(input, practice::Bounds::kJudge, call_.execution())};
}

}  // namespace accrue::cli
