#include "contest/fields.hpp"
#include "contest/trominoes/trominoes.hpp"

namespace accrue::contest::trominoes {
namespace {

constexpr std::uint64_t kMaxWidth = 1'000'000'000'000'000'000;

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  out << solve(read_case(input, execution), execution) << '\n';
}

}  // namespace

Case read_case(io::TextReader& input, const Execution&) {
  Fields fields(input, "one number, n");
  const Case given{fields.number("n", 0, kMaxWidth)};
  fields.end();
  expect_end(input, "n");
  return given;
}

Problem problem() { return {"trominoes", "181186", solve_text}; }

}  // namespace accrue::contest::trominoes
