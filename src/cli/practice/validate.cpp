#include "practice/common/validate.hpp"

#include "cli/practice/group.hpp"
#include "cli/terminal.hpp"
#include "io/files/open_input.hpp"

namespace accrue::cli {
namespace {

Exit validate(Invocation& call) {
  ChosenProblem chosen(call);
  const std::string file = call.text("FILE", "-");
  const auto fault =
      chosen.own() != nullptr
          ? chosen.own()->find_fault(file)
          : practice::find_fault(chosen.get(), io::open_input(file, call.execution()));
  if (fault) {
    print_remark(fault->in(language_of(call)));
    return Exit::kNegativeVerdict;
  }
  call.out() << practice::Words("input.valid").in(language_of(call)) << '\n';
  return Exit::kDone;
}

}  // namespace

Command practice_validate_command() {
  return {"validate",
          "Check that an input keeps the contest's exact format and limits",
          "accrue practice validate life examples/life.in",
          {any_problem_option(),
           {"FILE", "", "The input (default: standard input)"},
           language_option()},
          translated<validate>};
}

}  // namespace accrue::cli
