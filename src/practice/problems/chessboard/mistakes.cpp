// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "practice/common/instance_of.hpp"
#include "practice/problems/chessboard/chessboard.hpp"

namespace accrue::practice::chessboard {
namespace {

/// Which chessboards a solution tries in a square.
enum class Tries { kBoth, kBlackFirst, kWhiteFirst, kBlackCorner, kWhiteCorner, kOwnCorner };

struct Slip {
  std::string_view name;
  Tries tries = Tries::kBoth;
  int skipped_rows = 0;
  int skipped_columns = 0;
  bool first_only = false;
  int corner = 1;
  /// How many of the square's first rows and columns its sum leaves out.
  int inset = 0;
  /// The cells of a square, as it is thought to be, from its side.
  std::int64_t (*cells)(std::int64_t) = [](std::int64_t side) { return side * side; };
  /// The pattern that it takes for a chessboard.
  bool (*is_black)(std::int64_t row, std::int64_t column, std::int64_t columns) =
      [](std::int64_t row, std::int64_t column, std::int64_t) { return (row + column) % 2 == 0; };
  std::int64_t ceiling = INT64_MAX;
};

std::int64_t repainted_with(Tries tries, std::int64_t marks, std::int64_t rest, const Case& given,
                            std::int64_t top, std::int64_t left) {
  const bool is_even = (top + left) % 2 == 0;
  switch (tries) {
    case Tries::kBlackFirst: return marks;
    case Tries::kWhiteFirst: return rest;
    case Tries::kBlackCorner: return is_even ? marks : rest;
    case Tries::kWhiteCorner: return is_even ? rest : marks;
    case Tries::kOwnCorner: return given.differs(top, left) ? rest : marks;
    default: return std::min(marks, rest);
  }
}

Prediction output_with(const Slip& slip, const Case& given) {
  const SummedArea<std::int32_t> table(
      given.rows(), given.columns(), [&](std::int64_t row, std::int64_t column) {
        return (given.board[row][column] == 'B') != slip.is_black(row, column, given.columns());
      });
  const std::int64_t last_top = slip.first_only ? 0 : given.rows() - given.side - slip.skipped_rows;
  const std::int64_t last_left =
      slip.first_only ? 0 : given.columns() - given.side - slip.skipped_columns;
  if (last_top < 0 || last_left < 0) return std::nullopt;
  std::int64_t best = slip.ceiling;
  for (std::int64_t top = 0; top <= last_top; ++top) {
    for (std::int64_t left = 0; left <= last_left; ++left) {
      const std::int64_t marks =
          table.sum({top + slip.inset, top + given.side}, {left + slip.inset, left + given.side}) +
          (slip.corner - 1) * table.sum({0, top}, {0, left});
      best = std::min(best, repainted_with(slip.tries, marks, slip.cells(given.side) - marks, given,
                                           top, left));
    }
  }
  return line_of({best});
}

/// The same slip in a solution that keeps a table for each chessboard.
Prediction with_two_tables(const Slip& slip, const Case& given) {
  Case inverse = given;
  for (std::string& row : inverse.board) {
    for (char& cell : row) cell = cell == 'B' ? 'W' : 'B';
  }
  return line_of(
      {std::min(std::stoll(*output_with(slip, given)), std::stoll(*output_with(slip, inverse)))});
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  std::vector<Slip> slips{
      {.name = "one-colouring", .tries = Tries::kBlackFirst},
      {.name = "one-colouring", .tries = Tries::kWhiteFirst},
      {.name = "one-colouring", .tries = Tries::kBlackCorner},
      {.name = "one-colouring", .tries = Tries::kWhiteCorner},
      {.name = "corner-kept", .tries = Tries::kOwnCorner},
      {.name = "last-squares-missed", .skipped_rows = 1, .skipped_columns = 1},
      {.name = "last-squares-missed", .skipped_rows = 1},
      {.name = "last-squares-missed", .skipped_columns = 1},
      {.name = "first-square-only", .first_only = true},
      {.name = "wrong-complement", .cells = [](std::int64_t side) { return side; }},
      {.name = "wrong-complement", .cells = [](std::int64_t) { return std::int64_t{64}; }},
      {.name = "wrong-pattern",
       .is_black = [](std::int64_t, std::int64_t column, std::int64_t) { return column % 2 == 0; }},
      {.name = "wrong-pattern",
       .is_black = [](std::int64_t row, std::int64_t column,
                      std::int64_t columns) { return (row * columns + column) % 2 == 0; }},
      {.name = kSharedRows, .ceiling = 0}};
  for (const std::int64_t ceiling :
       {64, 65, 2000, 2500, 9999, 10'000, 99'999, 100'000, 999'999, 1'000'000}) {
    slips.push_back({.name = "best-starts-too-low", .ceiling = ceiling});
  }
  std::vector<Slip> in_the_sum{{.name = "corner-not-added-back", .corner = 0},
                               {.name = "corner-not-added-back", .corner = -1},
                               {.name = "square-too-small", .inset = 1}};
  slips.insert(slips.end(), in_the_sum.begin(), in_the_sum.end());
  auto mistakes = modelled_slips(slips, output_with);
  for (Slip& slip : in_the_sum) slip.tries = Tries::kBlackFirst;
  for (Mistake& mistake : modelled_slips(in_the_sum, with_two_tables))
    mistakes.push_back(std::move(mistake));
  return mistakes;
}

}  // namespace accrue::practice::chessboard
