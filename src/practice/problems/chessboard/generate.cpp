#include <algorithm>

#include "practice/problems/chessboard/chessboard.hpp"

namespace accrue::practice::chessboard {
namespace {

using runtime::Random;

Case random_case(std::int64_t rows, std::int64_t columns, std::int64_t side, Random& random) {
  Case given{{static_cast<std::size_t>(rows), std::string(columns, 'B')},
             std::min({side, rows, columns})};
  for (std::string& row : given.board) {
    for (char& cell : row) cell = (random.bits() & 1) == 0 ? 'B' : 'W';
  }
  return given;
}

/// Paints a chessboard into the first or the last square, so that no other is likely to be as good.
Case with_chessboard(Case given, bool at_end, std::string_view colours) {
  const std::int64_t top = at_end ? given.rows() - given.side : 0;
  const std::int64_t left = at_end ? given.columns() - given.side : 0;
  for (std::int64_t row = 0; row < given.side; ++row) {
    for (std::int64_t column = 0; column < given.side; ++column) {
      given.board[top + row][left + column] = colours[(row + column) % 2];
    }
  }
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  const int side = random.between(3, 4);
  const std::string_view colours = turn / 8 % 2 == 0 ? "WB" : "BW";
  switch (turn % 8) {
    case 0: return with_chessboard(random_case(side + 1, side + 2, side, random), true, colours);
    case 1: return with_chessboard(random_case(side + 2, side + 1, side, random), false, colours);
    case 2: return random_case(1, 1, 1, random);
    case 3: return random_case(side, side, side, random);
    case 4: {  // The one cell to repaint is the corner.
      Case given = with_chessboard(random_case(side, side, side, random), false, colours);
      given.board[0][0] = colours[1];
      return given;
    }
    case 5: return {{static_cast<std::size_t>(side + 1), std::string(side, colours[0])}, side};
    case 6: return random_case(2, kJudgeSide, 2, random);
    default: return random_case(kJudgeSide, 1, 1, random);
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const int side = random.between(3, 4), one = random.between(0, 2), other = random.between(0, 2);
  switch (family) {
    case Family::kTiny: return random_case(side + one, side + other, side, random);
    case Family::kNonSquare:
      return turn % 2 == 0 ? random_case(side + 1 + one, 8 + other, side + 1, random)
                           : random_case(8 + other, side + 1 + one, side + 1, random);
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow: {  // The answer passes 8 bits, and then 16.
      const int large = turn % 2 == 0 ? 30 : 400;
      return random_case(large + one, large + other, large, random);
    }
    default:
      return random_case(kJudgeSide, kJudgeSide, turn % 2 == 0 ? kJudgeSide : side + 4, random);
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  const std::int64_t side = shrunk_side(kJudgeSide, divisor);
  return random_case(side, side, side / 2, random);
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::rows, 1, [](Case& given, Range kept) {
    given.board = {given.board.begin() + kept.begin, given.board.begin() + kept.end};
    given.side = std::min(given.side, kept.size());
  });
  shrinker.trim(&Case::columns, 1, [](Case& given, Range kept) {
    for (std::string& row : given.board) row = row.substr(kept.begin, kept.size());
    given.side = std::min(given.side, kept.size());
  });
  shrinker.lower(shrinker.best().side, 1,
                 [](Case& given, std::int64_t side) { given.side = side; });
}

}  // namespace accrue::practice::chessboard
