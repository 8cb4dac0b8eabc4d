#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "practice/common/fields.hpp"
#include "practice/problems/life/life.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice::life {
namespace {

constexpr std::uint64_t kMaxSide = 1'000'000'000;
constexpr std::uint64_t kMaxSteps = 10'000'000;

std::string read_row(io::TextReader& input, std::uint64_t columns) {
  std::string row(expect_line(input, "input.board-row"));
  std::erase_if(row, io::is_space);
  if (const std::size_t odd = row.find_first_not_of("*."); odd < row.size()) {
    fail_at(input, Words("life.not-a-cell", odd + 1, runtime::quoted(row.substr(odd, 1))));
  }
  if (row.size() != columns) {
    fail_at(input, Words("input.board-row-length", row.size(), columns));
  }
  return row;
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const bool strict = bounds == Bounds::kJudge;
  Case given;
  Fields size(input, "life.size-form");
  const std::uint64_t rows = size.number("N", 1, strict ? kJudgeSide : kMaxSide);
  const std::uint64_t columns = size.number("M", 1, strict ? kJudgeSide : kMaxSide);
  given.steps = strict ? size.number("T", 1, kJudgeSteps) : size.number("T", 0, kMaxSteps);
  size.end();

  Fields rule(input, "life.rule-form");
  given.range = rule.number("K", 1, strict ? std::max(rows, columns) : INT64_MAX);
  const std::int64_t most = strict ? window_cells(given.range) : INT64_MAX;
  given.a = rule.number("a", 0, most);
  given.b = rule.number("b", 0, most);
  rule.end();

  runtime::MemoryBudget budget(execution, "this board");
  while (given.board.size() < rows) {
    given.board.push_back(read_row(input, columns));
    budget.acquire(2 * (columns + sizeof(std::string)));  // The answer takes as much again.
  }
  expect_end(input, Words("input.last-row", rows));
  return given;
}

std::string write_case(const Case& given) {
  return fmt::format("{} {} {}\n{} {} {}\n{}", given.rows(), given.columns(), given.steps,
                     given.range, given.a, given.b, write_board(given.board));
}

std::string write_board(const Board& board) {
  std::string text;
  for (const std::string& row : board) (text += row) += '\n';
  return text;
}

}  // namespace accrue::practice::life
