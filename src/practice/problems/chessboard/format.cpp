#include <algorithm>

#include "practice/common/fields.hpp"
#include "practice/problems/chessboard/chessboard.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice::chessboard {
namespace {

std::string read_row(io::TextReader& input, std::int64_t columns) {
  std::string row(expect_line(input, "input.board-row"));
  // Counting has no branch to mispredict, and nearly every row is clean.
  const auto is_cell = [](char cell) { return cell == 'B' || cell == 'W'; };
  if (std::ranges::count(row, 'B') + std::ranges::count(row, 'W') < std::ssize(row)) {
    std::erase_if(row, io::is_space);
    const std::size_t odd = std::ranges::find_if_not(row, is_cell) - row.begin();
    if (odd < row.size())
      fail_at(input, Words("chessboard.not-a-cell", odd + 1, runtime::quoted(row.substr(odd, 1))));
  }
  if (std::ssize(row) != columns)
    fail_at(input, Words("input.board-row-length", row.size(), columns));
  return row;
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  constexpr std::int64_t kOurSide = 40'000;  // Its square fits in 31 bits.
  const std::int64_t most = bounds == Bounds::kJudge ? kJudgeSide : kOurSide;
  Fields header(input, "chessboard.form");
  const std::int64_t rows = header.number("N", 1, most);
  const std::int64_t columns = header.number("M", 1, most);
  Case given{.side = header.number("K", 1, std::min(rows, columns))};
  header.end();

  Room room(execution);
  while (given.rows() < rows) {
    given.board.push_back(read_row(input, columns));
    room.add(columns * (1 + sizeof(std::int32_t)));
  }
  expect_end(input, Words("input.last-row", rows));
  return given;
}

std::string write_case(const Case& given) {
  std::string text = line_of({given.rows(), given.columns(), given.side});
  for (const std::string& row : given.board) (text += row) += '\n';
  return text;
}

}  // namespace accrue::practice::chessboard
