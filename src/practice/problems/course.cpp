#include <fmt/ranges.h>

#include <array>

#include "practice/problem.hpp"
#include "practice/problems/buildings.hpp"
#include "practice/problems/chessboard.hpp"
#include "practice/problems/letters.hpp"
#include "practice/problems/life.hpp"
#include "practice/problems/rectangles.hpp"
#include "practice/problems/remainders.hpp"
#include "practice/problems/sums.hpp"
#include "practice/problems/trominoes.hpp"
#include "practice/problems/window.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {

std::span<const Problem> problems() {
  static const std::array kProblems{
      sums::problem(),       window::problem(),     letters::problem(),
      remainders::problem(), rectangles::problem(), chessboard::problem(),
      life::problem(),       buildings::problem(),  trominoes::problem(),
  };
  return kProblems;
}

const Problem& find_problem(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Problem& problem : problems()) {
    if (name == problem.name || name == problem.number) return problem;
    names.emplace_back(problem.name);
  }
  throw Complaint("input.no-problem", fmt::format("{}", fmt::join(names, ", ")),
                  runtime::quoted(name));
}

void write_statement(const Problem& problem, Page& page) {
  page.heading("statement.title", problem.name, problem.words("title"), problem.words("judge"),
               problem.number);
  page.say(problem.words("task"));
  page.heading("statement.input");
  page.say(problem.words("input"));
  page.heading("statement.output");
  page.say(problem.words("output"));
  page.say("statement.limits", fmt::format("{:g}", problem.seconds), problem.megabytes);
  if (problem.signature != Signature::kProgram) {
    page.say("statement.function");
    page.show(problem.words("signatures").in(page.language()));
  }
  page.heading("statement.sample-input");
  page.show(problem.sample);
  io::TextReader sample(io::Input::from_memory(problem.sample));
  page.heading("statement.sample-output");
  page.show(problem.read(sample, Bounds::kJudge, {})->answer());
}

}  // namespace accrue::practice
