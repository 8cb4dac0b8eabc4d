// Rows and columns are shown counted from 1. A Range's `begin` is then the row before the window
// and its `end` the window's last row: just the two rows of the table that the formula reads.

#include <algorithm>

#include "accrue/error.hpp"
#include "contest/life/life.hpp"

namespace accrue::contest::life {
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
      throw InputError(
          fmt::format("--cell {},{} is off the board, which has {} rows and {} columns", row,
                      column, given.rows(), given.columns()));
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
Table numbered_grid(const Case& given, const Window& window, std::int64_t first,
                    const std::function<Entry(std::int64_t, std::int64_t)>& entry) {
  const auto label = [](std::int64_t at) {
    return Entry{at == kGap ? ": " : fmt::format(" {} ", at), Tint::kFaint};
  };
  const auto columns = positions_to_show(
      first, given.columns(), {window.columns.begin, window.column + 1, window.columns.end});
  Table table{{Entry{}}};
  for (const std::int64_t column : columns) table.back().push_back(label(column));
  for (const std::int64_t row : positions_to_show(
           first, given.rows(), {window.rows.begin, window.row + 1, window.rows.end})) {
    table.push_back({label(row)});
    for (const std::int64_t column : columns) {
      table.back().push_back(row == kGap || column == kGap ? label(kGap) : entry(row, column));
    }
  }
  return table;
}

void explain_window(const Case& given, const Window& window, Page& page) {
  const auto wanted_rows = Range::around(window.row, given.range);
  const auto wanted_columns = Range::around(window.column, given.range);
  page.heading({"1. The window", "1. 이웃 범위"});
  page.say({"K = {}, so the window is rows {} to {} and columns {} to {}.",
            "K = {}이므로 이웃 범위는 {}~{}행, {}~{}열입니다."},
           given.range, wanted_rows.begin + 1, wanted_rows.end, wanted_columns.begin + 1,
           wanted_columns.end);
  page.show(numbered_grid(given, window, 1, [&](std::int64_t row, std::int64_t column) -> Entry {
    const char cell = given.board[row - 1][column - 1];
    if (row == window.row + 1 && column == window.column + 1) {
      return {{'[', cell, ']'}, Tint::kYellow};
    }
    const bool inside = std::max(std::abs(row - 1 - window.row),
                                 std::abs(column - 1 - window.column)) <= given.range;
    return inside ? Entry{{'(', cell, ')'}, Tint::kGreen} : Entry{{cell, ' '}};
  }));
  if (window.rows == wanted_rows && window.columns == wanted_columns) {
    page.say(
        {"[ ] is the cell and ( ) the rest of its window. It all lies on the board, so there is\n"
         "nothing to clamp.",
         "[ ]가 그 칸이고 ( )가 나머지 범위입니다. 범위가 모두 판 안에 있어 잘라낼 곳이 "
         "없습니다."});
    return;
  }
  page.say(
      {"[ ] is the cell and ( ) the rest of its window. Nothing lives off the board, so clamp\n"
       "the rows to 1..N and the columns to 1..M. That leaves rows {} to {} and columns {} to {}.",
       "[ ]가 그 칸이고 ( )가 나머지 범위입니다. 판 밖에는 생명이 없으므로 행은 1~N, 열은 1~M\n"
       "안으로 잘라냅니다. 남는 범위는 {}~{}행, {}~{}열입니다."},
      window.rows.begin + 1, window.rows.end, window.columns.begin + 1, window.columns.end);
}

void explain_table(const Case& given, const SummedArea<int>& live, const Window& window,
                   Page& page) {
  page.heading({"2. The summed-area table", "2. 2차원 누적 합 표"});
  page.say(
      {"S[r][c] counts the live cells in rows 1 to r and columns 1 to c. Row 0 and column 0\n"
       "hold zeros. The window needs only the four marked entries, with these signs.",
       "S[r][c]는 1~r행, 1~c열에 있는 생명의 수입니다. 0행과 0열은 0으로 둡니다.\n"
       "범위의 합을 구하는 데에는 표시한 네 칸만 있으면 됩니다. 부호도 함께 적었습니다."});
  page.show(numbered_grid(given, window, 0, [&](std::int64_t row, std::int64_t column) -> Entry {
    const int sum = entry_at(live, row, column);
    const auto sign = [](std::int64_t at, Range range) {
      return static_cast<int>(at == range.end) - static_cast<int>(at == range.begin);
    };
    switch (sign(row, window.rows) * sign(column, window.columns)) {
      case 1: return {fmt::format("+[{}]", sum), Tint::kGreen};
      case -1: return {fmt::format("-[{}]", sum), Tint::kRed};
      default: return {fmt::format("{} ", sum)};
    }
  }));
}

void explain_corners(const SummedArea<int>& live, const Window& window, Page& page) {
  const auto [top, bottom] = window.rows;
  const auto [left, right] = window.columns;
  page.heading({"3. Four corners", "3. 네 모서리"});
  page.say(
      {"Every entry counts from the board's top left. Call the window D, and what lies above\n"
       "it and to its left A, B and C.",
       "표의 값은 모두 판의 왼쪽 위에서부터 센 것입니다. 이웃 범위를 D라 하고, 그 위쪽과 왼쪽\n"
       "부분을 A, B, C라고 합시다."});
  page.show("+---+---+\n| A | B |\n+---+---+\n| C | D |\n+---+---+");
  std::vector<std::pair<std::string, Words>> terms;
  std::size_t width = 0;
  const auto term = [&](char sign, std::int64_t row, std::int64_t column, Words why) {
    terms.emplace_back(
        fmt::format("{} S[{}][{}] = {}", sign, row, column, entry_at(live, row, column)), why);
    width = std::max(width, terms.back().first.size());
  };
  term('+', bottom, right,
       {"A+B+C+D  all, as far as the window's last cell", "A+B+C+D  범위의 마지막 칸까지 전부"});
  term('-', top, right, {"A+B      the rows above the window", "A+B      범위보다 위에 있는 행"});
  term('-', bottom, left, {"A+C      the columns to its left", "A+C      범위보다 왼쪽에 있는 열"});
  term('+', top, left,
       {"A        taken off twice, so added back once", "A        두 번 뺐으므로 한 번 다시 더함"});
  std::string lines;
  for (const auto& [formula, why] : terms) {
    lines += fmt::format("{:{}}   {}\n", formula, width, why.in(page.language()));
  }
  page.show(lines + fmt::format("\nD = {} - {} - {} + {} = {}", entry_at(live, bottom, right),
                                entry_at(live, top, right), entry_at(live, bottom, left),
                                entry_at(live, top, left), live.sum(window.rows, window.columns)));
}

Words rule_that_fires(const Case& given, bool alive, int count) {
  if (lives_on(given, alive, count)) {
    return alive ? Words{"{1} <= {0} <= {2}, so the cell stays alive.",
                         "{1} <= {0} <= {2}이므로 이 칸의 생명은 살아남습니다."}
                 : Words{"{1} < {0} <= {2}, so a cell is born.",
                         "{1} < {0} <= {2}이므로 이 칸에 생명이 태어납니다."};
  }
  if (count > given.b) {
    return alive ? Words{"{0} > {2}, so the cell dies of crowding.",
                         "{0} > {2}이므로 이 칸의 생명은 너무 붐벼서 죽습니다."}
                 : Words{"{0} > {2}, so the cell stays empty.",
                         "{0} > {2}이므로 이 칸은 그대로 비어 있습니다."};
  }
  return alive ? Words{"{0} < {1}, so the cell dies of loneliness.",
                       "{0} < {1}이므로 이 칸의 생명은 외로워서 죽습니다."}
               : Words{"{0} is not above {1}, so the cell stays empty.",
                       "{0} <= {1}이므로 이 칸은 그대로 비어 있습니다."};
}

void explain_rule(const Case& given, const SummedArea<int>& live, const Window& window,
                  Page& page) {
  const bool alive = given.board[window.row][window.column] == '*';
  const int count = neighbours(live, given, alive, window.row, window.column);
  page.heading({"4. The centre and the rule", "4. 가운데 칸과 규칙"});
  page.say(
      alive
          ? Words{"A cell is not its own neighbour. This one is alive, so n = {} - 1 = {}.\n"
                  "A live cell stays if a <= n <= b. Here {}",
                  "자기 자신은 이웃이 아닙니다. 이 칸에는 생명이 있으므로 n = {} - 1 = {}입니다.\n"
                  "생존 조건은 a <= n <= b입니다. {}"}
          : Words{"A cell is not its own neighbour. This one is empty, so n = {} - 0 = {}.\n"
                  "An empty cell is born if a < n <= b. Here {}",
                  "자기 자신은 이웃이 아닙니다. 이 칸은 비어 있으므로 n = {} - 0 = {}입니다.\n"
                  "탄생 조건은 a < n <= b입니다. {}"},
      live.sum(window.rows, window.columns), count,
      rule_that_fires(given, alive, count).in(page.language(), count, given.a, given.b));
}

}  // namespace

void explain_case(const Case& given, const Focus& focus, Page& page) {
  if (std::cmp_greater(focus.step.value_or(1), given.steps)) {
    throw InputError(
        fmt::format("there is no step {}, as T is {}", focus.step.value_or(1), given.steps));
  }
  const auto step = static_cast<std::int64_t>(focus.step.value_or(1));
  if (given.rows() * given.columns() > kMostCellSteps / step || given.range > kLongestRange) {
    throw LimitError("explain needs N x M x step <= 100,000,000 and K <= 1,000,000,000");
  }
  Case now = given;
  now.board = board_after(given, step - 1);
  const SummedArea<int> live = live_cells(now.board);
  const Window window = choose_window(now, live, focus);

  page.heading({"What becomes of row {}, column {} in step {} of {}?",
                "{0}행 {1}열은 전체 {3}단계 중 {2}단계에서 어떻게 될까요?"},
               window.row + 1, window.column + 1, step, given.steps);
  if (step > 1) {
    page.say({"The board below is the one that step {} leaves.",
              "아래의 판은 {}단계를 마친 뒤의 모습입니다."},
             step - 1);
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

}  // namespace accrue::contest::life
