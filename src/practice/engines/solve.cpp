#include "practice/engines/solve.hpp"

#include <cstdlib>

#include "count/row_buffer.hpp"

namespace accrue::practice {
namespace {

void write_lines(const Answers& answers, std::ostream& out) {
  constexpr std::size_t kRowsPerWrite = 1 << 13;
  count::RowBuffer rows;
  std::size_t row_count = 0;
  for (const std::int64_t answer : answers.span()) {
    if (answer < 0) rows.put('-');
    rows.put_number(std::abs(answer));
    rows.put('\n');
    if (++row_count % kRowsPerWrite == 0) rows.send_to(out);
  }
  rows.send_to(out);
}

}  // namespace

void solve_text(const Problem& problem, io::TextReader& input, std::ostream& out,
                const Execution& execution) {
  constexpr Bounds kOurs = Bounds::kOurs;
  runtime::MemoryBudget budget(execution, "this input");
  if (problem.name == "letters") {
    write_lines(letters::solve(input, budget, execution), out);
  } else if (problem.name == "life") {
    for (const std::string& row : solve(life::read_case(input, kOurs, execution), execution)) {
      out << row << '\n';
    }
  } else if (problem.name == "trominoes") {
    out << solve(trominoes::read_case(input, kOurs, execution), execution) << '\n';
  } else if (problem.stream != nullptr) {
    write_lines(problem.stream(input, budget, execution), out);
  } else {
    out << problem.read(input, kOurs, execution)->answer();
  }
}

}  // namespace accrue::practice
