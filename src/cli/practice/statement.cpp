#include "cli/practice/group.hpp"
#include "cli/terminal.hpp"

namespace accrue::cli {
namespace {

Exit print_statement(Invocation& call) {
  practice::Page page(call.out(), language_of(call), use_colour());
  write_statement(problem_of(call), page);
  return Exit::kDone;
}

}  // namespace

Command practice_statement_command() {
  return {"statement",
          "Print a problem: its task, formats, limits and sample",
          "accrue practice statement sums",
          {problem_option(), language_option()},
          translated<print_statement>};
}

}  // namespace accrue::cli
