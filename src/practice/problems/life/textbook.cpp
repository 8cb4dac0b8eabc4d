// Each step builds one summed-area table, and then asks it once for every cell.

#include "practice/problems/life/life.hpp"

namespace accrue::practice::life {

SummedArea<int> live_cells(const Board& board) {
  return {std::ssize(board), std::ssize(board.front()),
          [&](std::int64_t row, std::int64_t column) { return board[row][column] == '*'; }};
}

int neighbours(const SummedArea<int>& live, const Case& given, bool alive, std::int64_t row,
               std::int64_t column) {
  const int window = live.sum(Range::around(row, given.range), Range::around(column, given.range));
  return alive ? window - 1 : window;
}

bool lives_on(const Case& given, bool alive, int count) {
  return (alive ? given.a <= count : given.a < count) && count <= given.b;
}

Board board_after(const Case& given, std::int64_t steps) {
  Board board = given.board;
  for (; steps > 0; --steps) {
    // The table remembers the old board, so the cells can change in place.
    const SummedArea<int> live = live_cells(board);
    for (std::int64_t row = 0; row < live.rows(); ++row) {
      for (std::int64_t column = 0; column < live.columns(); ++column) {
        char& cell = board[row][column];
        const bool alive = cell == '*';
        cell = lives_on(given, alive, neighbours(live, given, alive, row, column)) ? '*' : '.';
      }
    }
  }
  return board;
}

std::string textbook_output(const Case& given) {
  return write_board(board_after(given, given.steps));
}

}  // namespace accrue::practice::life
