// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "contest/common/instance_of.hpp"
#include "contest/life/life.hpp"

namespace accrue::contest::life {
namespace {

constexpr Mistake kCentre{
    "centre-counted",
    {"The centre is counted as its own neighbour. Take the cell itself off the window's sum.",
     "가운데 칸을 자기 자신의 이웃으로 세고 있습니다. 범위의 합에서 가운데 칸을 빼세요."}};
constexpr Mistake kBirth{
    "birth-at-a",
    {"An empty cell is born with exactly a neighbours. Birth needs a < n, not a <= n.",
     "이웃이 정확히 a개인 빈칸에서 생명이 태어납니다. 탄생 조건은 a <= n이 아니라 a < n입니다."}};
constexpr Mistake kSurvival{
    "survival-excludes-b",
    {"A live cell with exactly b neighbours dies. Survival needs n <= b, not n < b.",
     "이웃이 정확히 b개인 생명이 죽습니다. 생존 조건은 n < b가 아니라 n <= b입니다."}};
constexpr Mistake kCorner{
    "corner-not-added-back",
    {"The top left corner is not added back. It is taken off twice, so add it once.",
     "왼쪽 위 모서리를 다시 더하지 않았습니다. 두 번 빠진 부분이므로 한 번 더해야 합니다."}};
constexpr Mistake kTopEdge{
    "top-edge-off-by-one",
    {"The window's top edge is off by one. Subtract the table's row just above the window.",
     "범위의 위쪽 경계가 한 칸 어긋났습니다. 표에서 범위 바로 위의 행을 빼야 합니다."}};
constexpr Mistake kClamp{
    "column-clamped-by-n",
    {"The column is clamped by N, the number of rows. Clamp columns by M.",
     "열 번호를 행의 개수인 N으로 자르고 있습니다. 열은 M으로 잘라야 합니다."}};

struct Slip {
  Mistake mistake;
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
};

constexpr std::array kSlips{
    Slip{.mistake = kCentre, .centre_weight = 0},
    Slip{.mistake = kBirth, .birth_margin = 0},
    Slip{.mistake = kSurvival, .survival_margin = 1},
    Slip{.mistake = kCorner, .corner_weight = 0},
    Slip{.mistake = kCorner, .corner_weight = -1},
    Slip{.mistake = kTopEdge, .top_before = 1},
    Slip{.mistake = kTopEdge, .top_before = -1},
    Slip{.mistake = kTopEdge, .top_after = 1},
    Slip{.mistake = kTopEdge, .top_after = -1},
    Slip{.mistake = kTopEdge, .top_right = 1},
    Slip{.mistake = kTopEdge, .least_top = 1},
    Slip{.mistake = kTopEdge, .least_top = 1, .loops = true},
    Slip{.mistake = kClamp, .clamp_by_rows = true},
    Slip{.mistake = kClamp, .clamp_by_rows = true, .loops = true},
};

/// Nothing if the slip reads outside the table.
std::optional<int> miscount(const Slip& slip, const SummedArea<int>& live, std::int64_t range,
                            std::int64_t row, std::int64_t column) {
  const auto top =
      std::max<std::int64_t>(row - range + slip.top_before, slip.least_top) + slip.top_after;
  const auto bottom = std::min(row + range + 1, live.rows());
  const auto left = std::max<std::int64_t>(column - range, 0);
  const auto right =
      std::min(column + range + 1, slip.clamp_by_rows ? live.rows() : live.columns());
  if (top < 0 || right > live.columns()) return std::nullopt;
  const int centre = live.sum({row, row + 1}, {column, column + 1});
  if (slip.loops) {
    return live.sum({top, bottom}, {left, right}) - (top <= row && column < right ? centre : 0);
  }
  const auto entry = [&](std::int64_t y, std::int64_t x) { return live.sum({0, y}, {0, x}); };
  return entry(bottom, right) - entry(top + slip.top_right, right) - entry(bottom, left) +
         slip.corner_weight * entry(top, left) + slip.centre_weight * centre;
}

std::optional<std::string> output_with(const Slip& slip, const Case& given) {
  Board board = given.board;
  for (std::int64_t step = 0; step < given.steps; ++step) {
    const SummedArea<int> live = live_cells(board);
    for (std::int64_t row = 0; row < live.rows(); ++row) {
      for (std::int64_t column = 0; column < live.columns(); ++column) {
        const auto count = miscount(slip, live, given.range, row, column);
        if (!count) return std::nullopt;
        char& cell = board[row][column];
        const auto least = given.a + (cell == '*' ? 0 : slip.birth_margin);
        const auto most = given.b - (cell == '*' ? slip.survival_margin : 0);
        cell = least <= *count && *count <= most ? '*' : '.';
      }
    }
  }
  return write_board(board);
}

}  // namespace

std::vector<Mistake> known_mistakes() { return mistakes_of(kSlips); }

Evidence weigh_mistake(const Case& given, std::size_t mistake, std::string_view expected,
                       Printed printed) {
  return weigh_prediction(output_with(kSlips.at(mistake), given), expected, printed);
}

}  // namespace accrue::contest::life
