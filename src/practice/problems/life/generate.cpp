// With a and b drawn uniformly, most boards die out, and an empty board hides every mistake.
// So the thresholds are taken from counts that the board really has.

#include <algorithm>

#include "practice/problems/life/life.hpp"

namespace accrue::practice::life {
namespace {

using runtime::Random;

struct Shape {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t steps;
  std::int64_t range;
  int percent_alive = 50;
};

std::int64_t some_count(const Case& given, Random& random) {
  const auto row = random.between<std::int64_t>(0, given.rows() - 1);
  const auto column = random.between<std::int64_t>(0, given.columns() - 1);
  return neighbours(live_cells(given.board), given, given.board[row][column] == '*', row, column);
}

Case random_case(const Shape& shape, Random& random) {
  Case given{Board(shape.rows, std::string(shape.columns, '.')), shape.steps,
             std::min(shape.range, std::max(shape.rows, shape.columns))};
  for (std::string& row : given.board) {
    for (char& cell : row) cell = random.between(0, 99) < shape.percent_alive ? '*' : '.';
  }
  given.a = some_count(given, random);
  given.b = some_count(given, random);
  if (given.a > given.b) std::swap(given.a, given.b);
  if (given.a > 0) given.a -= random.between(0, 1);
  return given;
}

/// Tries a few times for an answer that has both live and empty cells.
Case lively_case(const Shape& shape, Random& random) {
  for (int tries = 1;; ++tries) {
    Case given = random_case(shape, random);
    const std::string answer = textbook_output(given);
    if (tries == 8 || std::max(answer.find('*'), answer.find('.')) < answer.size()) return given;
  }
}

/// A board that has once stood still stays so, and then a solution may stop early.
bool keeps_changing(Case given) {
  given.board = board_after(given, given.steps - 1);
  return board_after(given, 1) != given.board;
}

Case edge_case(std::uint64_t turn, Random& random) {
  const auto with_rule = [&](const Shape& shape, std::int64_t a, std::int64_t b) {
    Case given = random_case(shape, random);
    given.a = a;
    given.b = b;
    return given;
  };
  switch (turn % 14) {
    case 0: return with_rule({1, 1, 1, 1, 100}, 0, 0);
    case 1: return with_rule({3, 4, 1, 1, 0}, 0, 9);
    case 2: return lively_case({1, kJudgeSide, 2, 2}, random);
    case 3: return lively_case({kJudgeSide, 1, 2, 2}, random);
    case 4: return lively_case({3, 5, 1, 5}, random);  // The window covers the board.
    case 5: return with_rule({5, 4, 1, 1}, 3, 3);
    case 6: return with_rule({4, 5, 1, 1}, 4, 2);
    case 7: return with_rule({4, 4, 2, 1, 100}, 0, 9);
    case 8: return lively_case({7, 6, kJudgeSteps, 1}, random);
    case 9: return lively_case({6, 7, kJudgeSteps - 1, 2}, random);
    case 10: return with_rule({9, 9, 12, 1, 40}, 2, 3);
    case 11: return lively_case({kJudgeSide, kJudgeSide, 1, 1}, random);
    case 12: return with_rule({2, kJudgeSide, 1, kJudgeSide}, 0, window_cells(kJudgeSide));
    default: return with_rule({3, 3, 1, 1, 100}, 8, 8);
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const auto from = [&](int least, int most) { return random.between(least, most); };
  switch (family) {
    case Family::kTiny:
      return lively_case({from(2, 5), from(2, 5), turn % 4 == 3 ? from(2, 3) : 1, 1}, random);
    case Family::kNonSquare: {
      Shape shape{from(2, 5), from(6, 9), from(1, 2), from(1, 3)};
      if (turn % 2 == 1) std::swap(shape.rows, shape.columns);
      return lively_case(shape, random);
    }
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The counts do not fit in a byte.
      return lively_case({from(24, 32), from(24, 32), 1, from(9, 12), 85}, random);
    default: break;
  }
  return lively_case(
      {kJudgeSide, kJudgeSide, kJudgeSteps, turn % 2 == 0 ? from(25, 50) : from(1, 3)}, random);
}

// With a near 0, and b near a third of the window, the middle and the rim take turns for ever.
Case worst_case(std::int64_t divisor, Random& random) {
  const std::int64_t side = shrunk_side(kJudgeSide, divisor);
  for (int tries = 1;; ++tries) {
    const auto range = std::max<std::int64_t>(random.between(side * 9 / 25, side * 2 / 5), 1);
    Case given = random_case({side, side, kJudgeSteps, range, 45}, random);
    given.a = random.between<std::int64_t>(0, side / 4);
    given.b = window_cells(range) / 3;
    if (tries == 8 || keeps_changing(given)) return given;
  }
}

}  // namespace accrue::practice::life
