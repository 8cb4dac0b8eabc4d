// Each step builds one summed-area table, and then asks it once for every cell.

#include "practice/problems/life.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "practice/common/fields.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"
#include "runtime/memory_budget.hpp"
#include "runtime/wording.hpp"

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

namespace {

constexpr std::uint64_t kMaxSide = 1'000'000'000;
constexpr std::uint64_t kMaxSteps = 10'000'000;

std::string read_row(io::TextReader& input, std::uint64_t columns) {
  std::string row(expect_line(input, "input.board-row"));
  std::erase_if(row, io::is_space);
  if (const std::size_t odd = row.find_first_not_of("*."); odd < row.size()) {
    fail_at(input, Words("life.not-a-cell", odd + 1, runtime::quoted_character(row.substr(odd))));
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
  expect_end(input, "input.last-row", rows);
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

namespace {

// Rows and columns are shown counted from 1. A Range's `begin` is then the row before the window
// and its `end` the window's last row: just the two rows of the table that the formula reads.

constexpr std::int64_t kMostCellSteps = 100'000'000;
constexpr std::int64_t kLongestRange = 1'000'000'000;

/// One cell, counted from 0, and its clamped window.
struct Window {
  std::int64_t row;
  std::int64_t column;
  Range rows;
  Range columns;

  Window(const Case& given, std::int64_t y, std::int64_t x)
      : row(y),
        column(x),
        rows(Range::around(y, given.range).clamped(given.rows())),
        columns(Range::around(x, given.range).clamped(given.columns())) {}
};

int entry_at(const SummedArea<int>& live, std::int64_t row, std::int64_t column) {
  return live.sum({0, row}, {0, column});
}

/// The most telling cell is one that changes, and has a corner to add back.
Window choose_window(const Case& given, const SummedArea<int>& live, const Focus& focus) {
  if (focus.cell) {
    const auto [row, column] = *focus.cell;
    if (std::cmp_greater(row, given.rows()) || std::cmp_greater(column, given.columns())) {
      throw Complaint("input.off-board", row, column, given.rows(), given.columns());
    }
    return {given, static_cast<std::int64_t>(row) - 1, static_cast<std::int64_t>(column) - 1};
  }
  for (std::int64_t row = 0; row < given.rows(); ++row) {
    for (std::int64_t column = 0; column < given.columns(); ++column) {
      const bool alive = given.board[row][column] == '*';
      if (entry_at(live, row - given.range, column - given.range) > 0 &&
          lives_on(given, alive, neighbours(live, given, alive, row, column)) != alive) {
        return {given, row, column};
      }
    }
  }
  return {given, given.rows() / 2, given.columns() / 2};
}

/// The part of a grid that matters for `window`, with its rows and columns numbered from `first`.
Table grid_around(const Case& given, const Window& window, std::int64_t first,
                  const EntryAt& entry) {
  return numbered_grid(
      positions_to_show(first, given.rows(), {window.rows.begin, window.row + 1, window.rows.end}),
      positions_to_show(first, given.columns(),
                        {window.columns.begin, window.column + 1, window.columns.end}),
      entry);
}

void explain_window(const Case& given, const Window& window, Page& page) {
  const auto wanted_rows = Range::around(window.row, given.range);
  const auto wanted_columns = Range::around(window.column, given.range);
  page.heading("life.window-heading");
  page.say("life.window", given.range, span_of(wanted_rows.begin + 1, wanted_rows.end),
           span_of(wanted_columns.begin + 1, wanted_columns.end));
  page.show(grid_around(given, window, 1, [&](std::int64_t row, std::int64_t column) -> Entry {
    const char cell = given.board[row - 1][column - 1];
    if (row == window.row + 1 && column == window.column + 1) {
      return {{'[', cell, ']'}, Tint::kYellow};
    }
    const bool inside = std::max(std::abs(row - 1 - window.row),
                                 std::abs(column - 1 - window.column)) <= given.range;
    return inside ? Entry{{'(', cell, ')'}, Tint::kGreen} : Entry{{cell, ' '}};
  }));
  if (window.rows == wanted_rows && window.columns == wanted_columns) {
    page.say("life.window-inside");
    return;
  }
  page.say("life.window-clamped", span_of(window.rows.begin + 1, window.rows.end),
           span_of(window.columns.begin + 1, window.columns.end));
}

void explain_table(const Case& given, const SummedArea<int>& live, const Window& window,
                   Page& page) {
  page.heading("life.table-heading");
  page.say("life.table");
  page.show(grid_around(given, window, 0, [&](std::int64_t row, std::int64_t column) {
    return signed_entry(entry_at(live, row, column),
                        sign_at(row, window.rows) * sign_at(column, window.columns));
  }));
}

void explain_corners(const SummedArea<int>& live, const Window& window, Page& page) {
  page.heading("life.corners-heading");
  page.say("life.corners");
  show_four_corners(
      {window.rows, window.columns},
      [&](std::int64_t row, std::int64_t column) { return entry_at(live, row, column); },
      "life.noun", page);
}

const char* rule_that_fires(const Case& given, bool alive, int count) {
  if (lives_on(given, alive, count)) {
    return alive ? "life.stays" : "life.born";
  }
  if (count > given.b) {
    return alive ? "life.crowded" : "life.too-many";
  }
  return alive ? "life.lonely" : "life.too-few";
}

void explain_rule(const Case& given, const SummedArea<int>& live, const Window& window,
                  Page& page) {
  const bool alive = given.board[window.row][window.column] == '*';
  const int count = neighbours(live, given, alive, window.row, window.column);
  page.heading("life.rule-heading");
  page.say(alive ? "life.rule-alive" : "life.rule-empty", live.sum(window.rows, window.columns),
           count, Words(rule_that_fires(given, alive, count), count, given.a, given.b));
}

}  // namespace

void explain_case(const Case& given, const Focus& focus, Page& page) {
  if (std::cmp_greater(focus.step.value_or(1), given.steps)) {
    throw Complaint("life.no-step", focus.step.value_or(1), given.steps);
  }
  const auto step = static_cast<std::int64_t>(focus.step.value_or(1));
  if (given.rows() * given.columns() > kMostCellSteps / step || given.range > kLongestRange) {
    throw TooLarge("life.too-large-to-explain");
  }
  Case now = given;
  now.board = board_after(given, step - 1);
  const SummedArea<int> live = live_cells(now.board);
  const Window window = choose_window(now, live, focus);

  page.heading("life.question", window.row + 1, window.column + 1, step, given.steps);
  if (step > 1) {
    page.say("life.later-step", step - 1);
  }
  explain_window(now, window, page);
  explain_table(now, live, window, page);
  explain_corners(live, window, page);
  explain_rule(now, live, window, page);
}

Focus focus_of(const Case& given, std::size_t line, std::size_t column) {
  return {.cell = std::pair(std::min(line + 1, given.board.size()),
                            std::min(column + 1, given.board.front().size())),
          .step = given.steps};
}

namespace {

// With a and b drawn uniformly, most boards die out, and an empty board hides every mistake.
// So the thresholds are taken from counts that the board really has.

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

namespace {

/// A smaller board or range lowers the judge's limits on what follows it.
void keep_valid(Case& given) {
  given.range = std::min(given.range, std::max(given.rows(), given.columns()));
  given.a = std::min(given.a, window_cells(given.range));
  given.b = std::min(given.b, window_cells(given.range));
}

void crop_sides(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  for (const bool keep_start : {true, false}) {
    const auto crop = [&](auto& line, std::int64_t size) {
      const auto cut = line.begin() + (keep_start ? size : 0);
      line.erase(cut, cut + (std::ssize(line) - size));
    };
    shrinker.lower(best.rows(), 1, [&](Case& given, std::int64_t rows) {
      crop(given.board, rows);
      keep_valid(given);
    });
    shrinker.lower(best.columns(), 1, [&](Case& given, std::int64_t columns) {
      for (std::string& row : given.board) crop(row, columns);
      keep_valid(given);
    });
  }
}

/// A cell less is a neighbour less, so the failure may move to lower thresholds.
void clear_cells(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  for (std::int64_t row = 0; row < best.rows(); ++row) {
    for (std::int64_t column = 0; column < best.columns(); ++column) {
      if (best.board[row][column] != '*') continue;
      Case simpler = best;
      simpler.board[row][column] = '.';
      if (shrinker.offer(simpler) || simpler.b == 0) continue;
      simpler.a = std::max<std::int64_t>(simpler.a - 1, 0);
      --simpler.b;
      shrinker.offer(simpler);
    }
  }
}

}  // namespace

void simplify(Shrinker<Case>& shrinker) {
  const Case& best = shrinker.best();
  shrinker.lower(best.steps, 1, [](Case& given, std::int64_t steps) { given.steps = steps; });
  shrinker.lower(best.steps, 1, [](Case& given, std::int64_t steps) {
    given.board = board_after(given, given.steps - steps);
    given.steps = steps;
  });
  crop_sides(shrinker);
  shrinker.lower(best.range, 1, [](Case& given, std::int64_t range) {
    given.range = range;
    keep_valid(given);
  });
  shrinker.lower(best.a, 0, [](Case& given, std::int64_t a) { given.a = a; });
  shrinker.lower(best.b, 0, [](Case& given, std::int64_t b) { given.b = b; });
  clear_cells(shrinker);
}

Problem problem() {
  return {.name = "life",
          .number = "17232",
          .seconds = 2,
          .megabytes = 512,
          .sample = "4 5 1\n1 2 3\n*.*..\n.*..*\n*..**\n.*...\n",
          .focus = {.cell = true, .step = true},
          .read = as_instance(read_case),
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::life
