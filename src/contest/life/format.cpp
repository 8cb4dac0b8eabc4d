#include <fmt/format.h>

#include "contest/fields.hpp"
#include "contest/life/life.hpp"
#include "io/text.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::contest::life {
namespace {

constexpr std::uint64_t kMaxSide = 1'000'000'000;
constexpr std::uint64_t kMaxSteps = 10'000'000;

std::string read_row(io::TextReader& input, std::uint64_t columns) {
  std::string row(expect_line(input, "another row of the board"));
  std::erase_if(row, io::is_space);
  if (const std::size_t odd = row.find_first_not_of("*."); odd < row.size()) {
    input.fail(fmt::format("column {} holds {}; a cell is * or .", odd + 1,
                           io::quoted(row.substr(odd, 1))));
  }
  if (row.size() != columns) {
    input.fail(fmt::format("the row has {} cells, but M is {}", row.size(), columns));
  }
  return row;
}

void solve_text(io::TextReader& input, std::ostream& out, const Execution& execution) {
  for (const std::string& row : solve(read_case(input, execution), execution)) out << row << '\n';
}

}  // namespace

Case read_case(io::TextReader& input, const Execution& execution) {
  Case given;
  Fields size(input, "N M T");
  const std::uint64_t rows = size.number("N", 1, kMaxSide);
  const std::uint64_t columns = size.number("M", 1, kMaxSide);
  given.steps = size.number("T", 0, kMaxSteps);
  size.end();

  Fields rule(input, "K a b");
  given.range = rule.number("K", 1, INT64_MAX);
  given.a = rule.number("a", 0, INT64_MAX);
  given.b = rule.number("b", 0, INT64_MAX);
  rule.end();

  runtime::MemoryBudget budget(execution, "this board");
  while (given.board.size() < rows) {
    given.board.push_back(read_row(input, columns));
    budget.acquire(2 * (columns + sizeof(std::string)));  // The answer takes as much again.
  }
  expect_end(input, fmt::format("row {} of the board", rows));
  return given;
}

Problem problem() { return {"life", "17232", solve_text}; }

}  // namespace accrue::contest::life
