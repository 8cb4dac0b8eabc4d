#include "contest/common/instance_of.hpp"
#include "contest/trominoes/trominoes.hpp"

namespace accrue::contest::trominoes {
namespace {

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  const Case given = read_case(input, Bounds::kOurs, execution);
  out << solve(given, execution) << '\n';
}

}  // namespace

Problem problem() {
  return {.name = "trominoes",
          .number = "181186",
          .seconds = 2,
          .takes_function = true,
          .sample = "8\n",
          .focus_options = {},
          .mistakes = known_mistakes(),
          .solve = solve_text,
          .read = read_instance<read_case>,
          .generate = generate_instance<generate>};
}

}  // namespace accrue::contest::trominoes
