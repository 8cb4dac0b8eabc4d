// Mark the cells that differ from one chessboard, and sum the marks in each square. The cells that
// differ from the other chessboard are just the rest.

#include "practice/problems/chessboard.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "practice/common/fields.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice::chessboard {

SummedArea<std::int32_t> differences(const Case& given) {
  return {given.rows(), given.columns(),
          [&](std::int64_t row, std::int64_t column) { return given.differs(row, column); }};
}

Choice best_square(const SummedArea<std::int32_t>& differing, std::int64_t side) {
  const auto cells = static_cast<std::int32_t>(side * side);
  Choice best{.repainted = INT32_MAX};
  for (Range rows{0, side}; rows.end <= differing.rows(); ++rows.begin, ++rows.end) {
    for (Range columns{0, side}; columns.end <= differing.columns();
         ++columns.begin, ++columns.end) {
      const std::int32_t marks = differing.sum(rows, columns);
      const std::int32_t repainted = std::min(marks, cells - marks);
      if (repainted < best.repainted) best = {{rows, columns}, repainted};
    }
  }
  return best;
}

std::string textbook_output(const Case& given) {
  return line_of({best_square(differences(given), given.side).repainted});
}

namespace {

struct Header {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t side;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  constexpr std::int64_t kOurSide = 40'000;  // Its square fits in 31 bits.
  const std::int64_t most = bounds == Bounds::kJudge ? kJudgeSide : kOurSide;
  Fields fields(input, "chessboard.form");
  const std::int64_t rows = fields.number("N", 1, most);
  const std::int64_t columns = fields.number("M", 1, most);
  const Header header{rows, columns, fields.number("K", 1, std::min(rows, columns))};
  fields.end();
  return header;
}

void read_row(io::TextReader& input, std::int64_t columns, std::string& row) {
  row = expect_line(input, "input.board-row");
  // Without an early exit this is done in vectors, and nearly every row is clean.
  std::uint8_t strays = 0;
  for (const char cell : row) strays |= std::min<std::uint8_t>(cell ^ 'B', cell ^ 'W');
  if (strays != 0) {
    std::erase_if(row, io::is_space);
    if (const std::size_t odd = row.find_first_not_of("BW"); odd < row.size())
      fail_at(input,
              Words("chessboard.not-a-cell", odd + 1, runtime::quoted_character(row.substr(odd))));
  }
  if (std::ssize(row) != columns)
    fail_at(input, Words("input.board-row-length", row.size(), columns));
}

/// Keeps the last K rows in a ring, and the marks that each column has in them.
Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution&) {
  const Header header = read_header(input, Bounds::kOurs);
  const auto [rows, columns, side] = header;
  std::string chessboard;
  while (std::ssize(chessboard) <= columns) chessboard += "BW";
  Tape<std::uint8_t> ring(side * columns, budget);
  std::vector<std::uint16_t> in_column(columns);
  const auto cells = static_cast<std::int32_t>(side * side);
  std::int32_t least = cells, most = 0;
  std::string row;
  for (std::int64_t y = 0; y < rows; ++y) {
    read_row(input, columns, row);
    std::uint8_t* __restrict marks =
        y < side ? ring.extend(columns) : ring.data() + y % side * columns;
    for (std::int64_t x = 0; x < columns; ++x) {
      const std::uint8_t mark = row[x] != chessboard[x + y % 2];
      in_column[x] += mark - std::exchange(marks[x], mark);
    }
    if (y + 1 < side) continue;
    std::int32_t marked = std::accumulate(in_column.begin(), in_column.begin() + (side - 1), 0);
    for (std::int64_t x = 0; x + side <= columns; ++x) {
      marked += in_column[x + side - 1];
      least = std::min(least, marked);
      most = std::max(most, marked);
      marked -= in_column[x];
    }
  }
  expect_end(input, "input.last-row", rows);
  return one_answer(std::min(least, cells - most), budget);
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const auto [rows, columns, side] = read_header(input, bounds);
  Case given{.side = side};
  Room room(execution);
  while (given.rows() < rows) {
    read_row(input, columns, given.board.emplace_back());
    room.add(columns * (1 + sizeof(std::int32_t)));
  }
  expect_end(input, "input.last-row", rows);
  return given;
}

std::string write_case(const Case& given) {
  std::string text = line_of({given.rows(), given.columns(), given.side});
  for (const std::string& row : given.board) (text += row) += '\n';
  return text;
}

void explain_case(const Case& given, const Focus&, Page& page) {
  const auto differing = differences(given);
  const auto [square, repainted] = best_square(differing, given.side);
  const Grid shape{given.rows(), given.columns()};
  const SumAt sum = [&](std::int64_t rows, std::int64_t columns) {
    return differing.sum({0, rows}, {0, columns});
  };

  page.heading("chessboard.question", given.side);
  page.heading("chessboard.marks-heading");
  page.say("chessboard.marks", span_of(square.rows.begin + 1, square.rows.end),
           span_of(square.columns.begin + 1, square.columns.end));
  page.show(box_figure(shape, square, [&](std::int64_t row, std::int64_t column) {
    return given.differs(row, column) ? "1" : "0";
  }));

  page.heading("chessboard.table-heading");
  page.say("chessboard.table");
  page.show(corners_figure(shape, square, sum));
  show_four_corners(square, sum, "chessboard.noun", page);

  const std::int64_t marks = differing.sum(square.rows, square.columns);
  page.heading("chessboard.other-heading");
  page.say("chessboard.other");
  page.show(fmt::format("min(D, K * K - D) = min({}, {}) = {}", marks,
                        given.side * given.side - marks, repainted));
}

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

namespace {

/// What every one of the best ways to cut and repaint a square has.
Features features_of_best(const Case& given) {
  const auto differing = differences(given);
  const std::int64_t side = given.side, least = best_square(differing, side).repainted;
  Features common;
  const auto note = [&](std::int64_t top, std::int64_t left, bool is_inverse) {
    const bool starts_black = ((top + left) % 2 == 0) != is_inverse;
    const bool at_bottom = top + side == given.rows(), at_right = left + side == given.columns();
    const Features features{
        {"feature.best-starts-black", starts_black},
        {"feature.best-starts-white", !starts_black},
        {"feature.best-black-on-even", !is_inverse},
        {"feature.best-white-on-even", is_inverse},
        {"feature.best-repaints-corner", given.differs(top, left) != is_inverse},
        {"feature.best-at-bottom", at_bottom},
        {"feature.best-at-right", at_right},
        {"feature.best-at-far-edge", at_bottom || at_right},
        {"feature.best-at-top", top == 0},
        {"feature.best-at-left", left == 0},
        {"feature.best-at-near-edge", top == 0 || left == 0},
        {"feature.best-not-first", top > 0 || left > 0},
        {"feature.best-not-last", !at_bottom || !at_right}};
    if (common.empty()) common = features;
    for (std::size_t at = 0; at < common.size(); ++at) common[at].holds &= features[at].holds;
  };
  // A large board may have millions of them, and a few thousand leave nothing in common.
  std::int64_t to_note = 4096;
  for (std::int64_t top = 0; top + side <= given.rows(); ++top) {
    for (std::int64_t left = 0; left + side <= given.columns() && to_note > 0; ++left) {
      const std::int64_t marks = differing.sum({top, top + side}, {left, left + side});
      for (const bool is_inverse : {false, true}) {
        if ((is_inverse ? side * side - marks : marks) != least) continue;
        note(top, left, is_inverse);
        --to_note;
      }
    }
  }
  return common;
}

}  // namespace

Description describe_case(const Case& given) {
  const std::int64_t side = given.side, rows = given.rows(), columns = given.columns();
  return {features_of_board(rows, columns) + features_of_best(given) +
              Features{{"feature.k-is-one", side == 1},
                       {"feature.k-is-more", side > 1},
                       {"feature.k-is-odd", side % 2 == 1},
                       {"feature.k-is-even", side % 2 == 0},
                       {"feature.k-is-n", side == rows},
                       {"feature.k-is-m", side == columns},
                       {"feature.k-fills-side", side == std::min(rows, columns)},
                       {"feature.several-squares", side < std::max(rows, columns)},
                       {"feature.k-below-both", side < std::min(rows, columns)},
                       {"feature.columns-even", columns % 2 == 0},
                       size_feature("feature.at-limit", std::max(rows, columns) == kJudgeSide)},
          {{.amounts = {{"amount.k", side},
                        {"amount.k-squared", side * side},
                        {"amount.half-square", side * side / 2}}}}};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

/// Which chessboards a solution tries in a square.
enum class Tries { kBoth, kBlackFirst, kWhiteFirst, kBlackCorner, kWhiteCorner, kOwnCorner };

std::int64_t cells_of_square(std::int64_t side) { return side * side; }
bool is_even(std::int64_t row, std::int64_t column, std::int64_t) {
  return (row + column) % 2 == 0;
}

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
  std::int64_t (*cells)(std::int64_t) = cells_of_square;
  /// The pattern that it takes for a chessboard.
  bool (*is_black)(std::int64_t row, std::int64_t column, std::int64_t columns) = is_even;
  std::int64_t ceiling = INT64_MAX;

  auto switches() {
    return std::tie(tries, skipped_rows, skipped_columns, first_only, corner, inset, cells,
                    is_black, ceiling);
  }
};

std::int64_t repainted_with(Tries tries, std::int64_t marks, std::int64_t rest, const Case& given,
                            std::int64_t top, std::int64_t left) {
  const bool starts_even = (top + left) % 2 == 0;
  switch (tries) {
    case Tries::kBlackFirst: return marks;
    case Tries::kWhiteFirst: return rest;
    case Tries::kBlackCorner: return starts_even ? marks : rest;
    case Tries::kWhiteCorner: return starts_even ? rest : marks;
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

Problem problem() {
  return {.name = "chessboard",
          .number = "25682",
          .sample = "4 5 3\nBBBBB\nBBWBW\nWWWWW\nBBWBB\n",
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::chessboard
