// What finds a learner's mistake: the features of a case, and the textbook method once more, with
// a switch for each slip that learners make in it.

#include <algorithm>
#include <optional>
#include <utility>

#include "practice/common/instance_of.hpp"
#include "practice/problems/life.hpp"

namespace accrue::practice::life {

Description describe_case(const Case& given) {
  const std::int64_t rows = given.rows(), columns = given.columns(), range = given.range;
  Description description{
      features_of_board(rows, columns) +
      Features{{"feature.several-steps", given.steps > 1},
               {"feature.steps-odd", given.steps % 2 == 1},
               {"feature.steps-even", given.steps % 2 == 0},
               {"feature.k-is-more", range > 1},
               {"feature.k-reaches-side", range >= std::min(rows, columns)},
               {"feature.a-is-zero", given.a == 0},
               size_feature("feature.at-limit", std::max(rows, columns) == kJudgeSide)}};
  // In a second step an error spreads, and its place no longer tells its cause.
  if (given.steps > 1 || std::cmp_greater(rows * columns, Description::kMostAnswers))
    return description;
  const SummedArea<int> live = live_cells(given.board);
  for (std::int64_t row = 0; row < rows; ++row) {
    for (std::int64_t column = 0; column < columns; ++column) {
      const bool alive = given.board[row][column] == '*';
      const int count = neighbours(live, given, alive, row, column);
      const bool lives = lives_on(given, alive, count);
      const Range down = Range::around(row, range), across = Range::around(column, range);
      const auto has_life = [&](Range in_rows, Range in_columns) {
        return live.sum(in_rows, in_columns) > 0;
      };
      description.answers.push_back(
          {{{"feature.cell-alive", alive},
            {"feature.cell-empty", !alive},
            {"feature.cell-should-live", lives},
            {"feature.cell-should-be-empty", !lives},
            {"feature.cell-should-change", lives != alive},
            {"feature.cell-should-stay", lives == alive},
            {"feature.count-is-a", count == given.a},
            {"feature.count-is-b", count == given.b},
            {"feature.count-near-bound",
             std::min(std::abs(count - given.a), std::abs(count - given.b)) <= 1},
            {"feature.cell-in-first-row", row == 0},
            {"feature.cell-in-last-row", row == rows - 1},
            {"feature.cell-in-first-column", column == 0},
            {"feature.cell-in-last-column", column == columns - 1},
            {"feature.window-at-top", down.begin <= 0},
            {"feature.window-at-left", across.begin <= 0},
            {"feature.window-at-bottom", down.end >= rows},
            {"feature.window-at-right", across.end >= columns},
            {"feature.window-at-near-edge", down.begin <= 0 || across.begin <= 0},
            {"feature.window-at-far-edge", down.end >= rows || across.end >= columns},
            {"feature.window-off-board",
             down != down.clamped(rows) || across != across.clamped(columns)},
            {"feature.life-above-left", has_life({0, down.begin}, {0, across.begin})},
            {"feature.life-in-top-row", has_life({down.begin, down.begin + 1}, across)},
            {"feature.life-in-bottom-row", has_life({down.end - 1, down.end}, across)},
            {"feature.life-in-left-column", has_life(down, {across.begin, across.begin + 1})},
            {"feature.life-in-right-column", has_life(down, {across.end - 1, across.end})}}});
    }
  }
  return description;
}

namespace {

/// What a solution makes of the board and the table that the step before has left.
enum class Memory {
  kNone,
  /// It counts on the board that it is changing.
  kInPlace,
  /// It adds the new sums to the old table.
  kAddsToTable,
  /// It marks the live cells in the old table, and sums that.
  kMarksInTable,
  /// All rows of the next board are one list.
  kOneRow,
};

struct Slip {
  std::string_view name;
  Memory memory = Memory::kNone;
  int extra_steps = 0;
  std::int64_t most_steps = kJudgeSteps + 1;
  std::int64_t most_range = kJudgeSide;
  int empty_centre = 0;
  int least_survival_margin = 0;
  int most_birth_margin = 0;
  int centre_weight = -1;
  int corner_weight = 1;
  int birth_margin = 1;
  int survival_margin = 0;
  /// The top edge moves by these before it is clamped, after, and in the top right entry alone.
  int top_before = 0;
  int top_after = 0;
  int top_right = 0;
  int least_top = 0;
  bool clamp_by_rows = false;
  /// Loops over the window, unlike a table, find nothing in one that is inside out or off centre.
  bool loops = false;

  auto switches() {
    return std::tie(memory, extra_steps, most_steps, most_range, empty_centre,
                    least_survival_margin, most_birth_margin, centre_weight, corner_weight,
                    birth_margin, survival_margin, top_before, top_after, top_right, least_top,
                    clamp_by_rows, loops);
  }
};

std::vector<Slip> all_slips() {
  return {
      {.name = "centre-counted", .centre_weight = 0},
      {.name = "empty-centre-subtracted", .empty_centre = -1},
      {.name = "birth-at-a", .birth_margin = 0},
      {.name = "birth-excludes-b", .most_birth_margin = 1},
      {.name = "survival-excludes-b", .survival_margin = 1},
      {.name = "survival-excludes-a", .least_survival_margin = 1},
      {.name = "corner-not-added-back", .corner_weight = 0},
      {.name = "corner-not-added-back", .corner_weight = -1},
      {.name = "top-edge-off-by-one", .top_before = 1},
      {.name = "top-edge-off-by-one", .top_before = -1},
      {.name = "top-edge-off-by-one", .top_after = 1},
      {.name = "top-edge-off-by-one", .top_after = -1},
      {.name = "top-edge-off-by-one", .top_right = 1},
      {.name = "top-edge-off-by-one", .least_top = 1},
      {.name = "top-edge-off-by-one", .least_top = 1, .loops = true},
      {.name = "column-clamped-by-n", .clamp_by_rows = true},
      {.name = "column-clamped-by-n", .clamp_by_rows = true, .loops = true},
      {.name = "updated-in-place", .memory = Memory::kInPlace},
      {.name = "table-not-cleared", .memory = Memory::kAddsToTable},
      {.name = "table-not-cleared", .memory = Memory::kMarksInTable},
      {.name = kSharedRows, .memory = Memory::kOneRow},
      {.name = kSharedRows, .most_range = -1},  // In a table of one row, every window sums to 0.
      {.name = "one-step-only", .most_steps = 1},
      {.name = "steps-off-by-one", .extra_steps = 1},
      {.name = "steps-off-by-one", .extra_steps = -1},
      {.name = "range-ignored", .most_range = 1},
  };
}

/// Nothing if the slip reads outside the table.
std::optional<int> miscount(const Slip& slip, const Board& board, const SummedArea<int>& live,
                            std::int64_t range, std::int64_t row, std::int64_t column) {
  const int centre = board[row][column] == '*' ? 1 : 0;
  if (range < 0) return -centre;
  const auto top =
      std::max<std::int64_t>(row - range + slip.top_before, slip.least_top) + slip.top_after;
  const auto bottom = std::min(row + range + 1, live.rows());
  const auto left = std::max<std::int64_t>(column - range, 0);
  const auto right =
      std::min(column + range + 1, slip.clamp_by_rows ? live.rows() : live.columns());
  if (top < 0 || right > live.columns()) return std::nullopt;

  if (slip.loops) {
    return live.sum({top, bottom}, {left, right}) - (top <= row && column < right ? centre : 0);
  }
  const auto entry = [&](std::int64_t y, std::int64_t x) { return live.sum({0, y}, {0, x}); };
  return entry(bottom, right) - entry(top + slip.top_right, right) - entry(bottom, left) +
         slip.corner_weight * entry(top, left) +
         (centre == 1 ? slip.centre_weight : slip.empty_centre);
}

/// The table of the next step, where `old` is that of the step before. Nothing once its entries
/// come near overflowing, since languages differ there.
std::optional<SummedArea<int>> table_with(Memory memory, const Board& board,
                                          const SummedArea<int>& old) {
  if (memory != Memory::kAddsToTable && memory != Memory::kMarksInTable) return live_cells(board);
  if (old.sum({0, old.rows()}, {0, old.columns()}) > INT32_MAX / (kJudgeSide * kJudgeSide + 1)) {
    return std::nullopt;
  }
  return SummedArea<int>(old.rows(), old.columns(), [&](std::int64_t row, std::int64_t column) {
    const int stale = old.sum({0, row + 1}, {0, column + 1});
    if (board[row][column] != '*') return stale;
    return memory == Memory::kAddsToTable ? stale + 1 : 1;
  });
}

/// Returns false where there is no prediction.
bool step_with(const Slip& slip, const Case& given, Board& board, SummedArea<int>& live) {
  for (std::int64_t row = 0; row < live.rows(); ++row) {
    for (std::int64_t column = 0; column < live.columns(); ++column) {
      if (slip.memory == Memory::kInPlace) live = live_cells(board);
      const auto count =
          miscount(slip, board, live, std::min(given.range, slip.most_range), row, column);
      if (!count) return false;
      char& cell = board[row][column];
      const auto least = given.a + (cell == '*' ? slip.least_survival_margin : slip.birth_margin);
      const auto most = given.b - (cell == '*' ? slip.survival_margin : slip.most_birth_margin);
      cell = least <= *count && *count <= most ? '*' : '.';
    }
  }
  if (slip.memory == Memory::kOneRow) board.assign(board.size(), std::string(board.back()));
  return true;
}

Prediction output_with(const Slip& slip, const Case& given) {
  const std::int64_t cells = given.rows() * given.columns();
  if (slip.memory == Memory::kInPlace && cells * cells * given.steps > 10'000'000)
    return std::nullopt;
  Board board = given.board;
  std::optional live = live_cells(Board(given.rows(), std::string(given.columns(), '.')));
  for (auto steps = std::min(given.steps + slip.extra_steps, slip.most_steps); steps > 0; --steps) {
    live = table_with(slip.memory, board, *live);
    if (!live || !step_with(slip, given, board, *live)) return std::nullopt;
  }
  return write_board(board);
}

}  // namespace

std::vector<Mistake> known_mistakes() { return modelled_slips(all_slips(), output_with); }

}  // namespace accrue::practice::life
