#include "cli/commands.hpp"
#include "cli/contest/group.hpp"
#include "contest/problem.hpp"

namespace accrue::cli {
namespace {

Exit solve(Invocation& call) {
  const contest::Problem& problem = contest::find_problem(call.text("PROBLEM"));
  io::TextReader input(io::InputFile(call.text("FILE", "-")), call.execution());
  problem.solve(input, call.out(), call.execution());
  return Exit::kDone;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Answer one of the three contest problems, in the contest's own format",
          "accrue solve life examples/life.in",
          {problem_option(), {"FILE", "", "The input (default: standard input)"}},
          solve};
}

}  // namespace accrue::cli
