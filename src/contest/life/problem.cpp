#include "contest/common/instance_of.hpp"
#include "contest/life/life.hpp"

namespace accrue::contest::life {
namespace {

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  const Case given = read_case(input, Bounds::kOurs, execution);
  for (const std::string& row : solve(given, execution)) out << row << '\n';
}

}  // namespace

Problem problem() {
  return {.name = "life",
          .number = "17232",
          .seconds = 2,
          .takes_function = false,
          .sample = "4 5 1\n1 2 3\n*.*..\n.*..*\n*..**\n.*...\n",
          .focus_options = {"--cell", "--step"},
          .mistakes = known_mistakes(),
          .solve = solve_text,
          .read = read_instance<read_case>,
          .generate = generate_instance<generate>};
}

}  // namespace accrue::contest::life
