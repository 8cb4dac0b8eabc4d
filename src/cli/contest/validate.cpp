#include "contest/common/validate.hpp"

#include "cli/contest/group.hpp"
#include "cli/terminal.hpp"
#include "io/files/open_input.hpp"

namespace accrue::cli {
namespace {

Exit validate(Invocation& call) {
  const auto fault = contest::find_fault(problem_of(call), io::open_input(call.text("FILE", "-")));
  if (fault) {
    print_remark(*fault);
    return Exit::kNegativeVerdict;
  }
  call.out() << "valid\n";
  return Exit::kDone;
}

}  // namespace

Command practice_validate_command() {
  return {"validate",
          "Check that an input keeps the contest's exact format and limits",
          "accrue practice validate life examples/life.in",
          {problem_option(), {"FILE", "", "The input (default: standard input)"}},
          validate};
}

}  // namespace accrue::cli
