#include "cli/commands.hpp"
#include "cli/contest/group.hpp"
#include "io/files/open_input.hpp"

namespace accrue::cli {
namespace {

Exit solve(Invocation& call) {
  io::TextReader input(io::open_input(call.text("FILE", "-")), call.execution());
  problem_of(call).solve(input, call.out(), call.execution());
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
