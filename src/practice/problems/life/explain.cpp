// Rows and columns are shown counted from 1. A Range's `begin` is then the row before the window
// and its `end` the window's last row: just the two rows of the table that the formula reads.

#include <algorithm>

#include "practice/problems/life/life.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::life {
namespace {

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

}  // namespace accrue::practice::life
