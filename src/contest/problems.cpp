#include <array>

#include "accrue/error.hpp"
#include "contest/letters/letters.hpp"
#include "contest/life/life.hpp"
#include "contest/problem.hpp"
#include "contest/trominoes/trominoes.hpp"
#include "runtime/wording.hpp"

namespace accrue::contest {

std::span<const Problem> problems() {
  static const std::array kProblems{
      life::problem(),
      letters::problem(),
      trominoes::problem(),
  };
  return kProblems;
}

const Problem& find_problem(std::string_view name) {
  for (const Problem& problem : problems()) {
    if (name == problem.name || name == problem.number) return problem;
  }
  throw InputError("there is no problem " + runtime::quoted(name));
}

}  // namespace accrue::contest
