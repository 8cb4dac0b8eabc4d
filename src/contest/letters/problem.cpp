#include <fmt/format.h>

#include "contest/common/instance_of.hpp"
#include "contest/letters/letters.hpp"

namespace accrue::contest::letters {
namespace {

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  const Case given = read_case(input, Bounds::kOurs, execution);
  std::string lines;
  for (const std::uint64_t answer : solve(given, execution)) {
    const fmt::format_int digits(answer);
    lines.append(digits.data(), digits.size()) += '\n';
    if (lines.size() < 1 << 16) continue;
    out << lines;
    lines.clear();
  }
  out << lines;
}

}  // namespace

Problem problem() {
  return {.name = "letters",
          .number = "16139",
          .seconds = 1,
          .takes_function = false,
          .sample = "abracadabra\n2\na 2 7\nb 0 10\n",
          .focus_options = {"--query"},
          .mistakes = known_mistakes(),
          .solve = solve_text,
          .read = read_instance<read_case>,
          .generate = generate_instance<generate>};
}

}  // namespace accrue::contest::letters
