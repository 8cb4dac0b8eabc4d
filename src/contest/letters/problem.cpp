#include "contest/common/instance_of.hpp"
#include "contest/letters/letters.hpp"
#include "count/row_buffer.hpp"

namespace accrue::contest::letters {
namespace {

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  const Case given = read_case(input, Bounds::kOurs, execution);
  constexpr std::size_t kRowsPerWrite = 1 << 13;
  count::RowBuffer rows;
  std::size_t row_count = 0;
  for (const std::uint64_t answer : solve(given, execution)) {
    rows.put_number(answer);
    rows.put('\n');
    if (++row_count % kRowsPerWrite == 0) rows.send_to(out);
  }
  rows.send_to(out);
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
