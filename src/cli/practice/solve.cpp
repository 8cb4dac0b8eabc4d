#include "practice/engines/solve.hpp"

#include "cli/commands.hpp"
#include "cli/practice/group.hpp"
#include "io/files/open_input.hpp"

namespace accrue::cli {
namespace {

Exit solve(Invocation& call) {
  io::TextReader input(io::open_input(call.text("FILE", "-"), call.execution()), call.execution());
  solve_text(problem_of(call), input, call.out(), call.execution());
  return Exit::kDone;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Answer a problem of the course, in its judge's own format",
          .example = "accrue solve life examples/life.in",
          .options = {problem_option(),
                      {"FILE", "", "The input (default: standard input)"},
                      language_option()},
          .run = translated<solve>,
          .translator_for = usage_translator};
}

}  // namespace accrue::cli
