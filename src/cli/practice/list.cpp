#include "cli/practice/group.hpp"

namespace accrue::cli {
namespace {

Exit list_problems(Invocation& call) {
  int place = 0;
  for (const practice::Problem& problem : practice::problems()) {
    call.out() << fmt::format("{}  {:10}  {:>6}  {}\n", ++place, problem.name, problem.number,
                              problem.words("teaches").in(language_of(call)));
  }
  return Exit::kDone;
}

}  // namespace

Command practice_list_command() {
  return {"list",
          "List the problems of the course, in teaching order",
          "accrue practice list --lang ko",
          {language_option()},
          translated<list_problems>};
}

}  // namespace accrue::cli
