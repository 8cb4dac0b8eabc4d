#include <charconv>

#include "contest/common/instance_of.hpp"
#include "contest/letters/letters.hpp"

namespace accrue::contest::letters {
namespace {

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  const Case given = read_case(input, Bounds::kOurs, execution);
  constexpr std::ptrdiff_t kBlock = 1 << 16;
  constexpr std::ptrdiff_t kLongestLine = 21;
  std::vector<char> lines(kBlock + kLongestLine);
  char* end = lines.data();
  for (const std::uint64_t answer : solve(given, execution)) {
    end = std::to_chars(end, end + kLongestLine, answer).ptr;
    *end++ = '\n';
    if (end - lines.data() < kBlock) continue;
    out.write(lines.data(), end - lines.data());
    end = lines.data();
  }
  out.write(lines.data(), end - lines.data());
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
