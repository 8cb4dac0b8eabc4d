#include "cli/contest/group.hpp"

#include "contest/problem.hpp"

namespace accrue::cli {

Option problem_option() {
  Option option{"PROBLEM", "", "The problem's name, or its number at the judge", true};
  for (const contest::Problem& problem : contest::problems()) {
    option.choices.emplace_back(problem.name);
    option.choices.emplace_back(problem.number);
  }
  return option;
}

}  // namespace accrue::cli
