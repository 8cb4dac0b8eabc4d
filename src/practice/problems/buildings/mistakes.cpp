// The textbook method once more, with a switch for each slip that learners make in it.

#include <algorithm>

#include "accrue/prefix/summed_area.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {
namespace {

/// What a solution that goes cell by cell does with a strength of 0 or less.
enum class Ruin { kGoesOn, kStopsAtZero, kStaysDown };

struct Slip {
  std::string_view name;
  int bottom_shift = 0;
  int right_shift = 0;
  int last_corner = 1;
  int attack_sign = 1;
  int repair_sign = 1;
  bool overwrites = false;
  bool sums_down = true;
  bool sums_across = true;
  int board_weight = 1;
  int least_standing = 1;
  bool counts_fallen = false;
  Ruin ruin = Ruin::kGoesOn;
};

Prediction cell_by_cell(Ruin ruin, const Case& given) {
  if (std::uint64_t{given.board.cells.size()} * given.skills.size() > 10'000'000)
    return std::nullopt;
  Numbers strengths = given.board.cells;
  for (const auto& [box, change] : given.skills) {
    for (std::int64_t row = box.rows.begin; row < box.rows.end; ++row) {
      for (std::int64_t column = box.columns.begin; column < box.columns.end; ++column) {
        std::int32_t& strength = strengths[row * given.board.columns + column];
        if (strength > 0 || ruin == Ruin::kStopsAtZero)
          strength = std::max<std::int64_t>(strength + change, 0);
      }
    }
  }
  return line_of({std::ranges::count_if(strengths, [](std::int32_t left) { return left > 0; })});
}

SummedArea<std::int64_t> marks_with(const Slip& slip, const Case& given) {
  const std::int64_t width = given.board.columns + 1;
  std::vector<std::int64_t> marks((given.board.rows + 1) * width);
  for (const auto& [box, change] : given.skills) {
    const auto mark = [&, amount = change * (change < 0 ? slip.attack_sign : slip.repair_sign)](
                          std::int64_t row, std::int64_t column, int sign) {
      std::int64_t& entry = marks[row * width + column];
      entry = (slip.overwrites ? 0 : entry) + sign * amount;
    };
    const std::int64_t bottom = box.rows.end + slip.bottom_shift,
                       right = box.columns.end + slip.right_shift;
    mark(box.rows.begin, box.columns.begin, 1);
    mark(box.rows.begin, right, -1);
    mark(bottom, box.columns.begin, -1);
    mark(bottom, right, slip.last_corner);
  }
  return {given.board.rows, given.board.columns,
          [&](std::int64_t row, std::int64_t column) { return marks[row * width + column]; }};
}

Prediction output_with(const Slip& slip, const Case& given) {
  if (slip.ruin != Ruin::kGoesOn) return cell_by_cell(slip.ruin, given);
  const auto marks = marks_with(slip, given);
  std::int64_t count = 0;
  for (std::int64_t row = 0; row < marks.rows(); ++row) {
    for (std::int64_t column = 0; column < marks.columns(); ++column) {
      const std::int64_t strength = slip.board_weight * given.board(row, column) +
                                    marks.sum({slip.sums_down ? 0 : row, row + 1},
                                              {slip.sums_across ? 0 : column, column + 1});
      if ((strength >= slip.least_standing) != slip.counts_fallen) ++count;
    }
  }
  return line_of({count});
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return modelled_slips<Case, Slip>(
      {{.name = "end-left-out", .bottom_shift = -1, .right_shift = -1},
       {.name = "end-left-out", .bottom_shift = -1},
       {.name = "end-left-out", .right_shift = -1},
       {.name = "last-corner", .last_corner = 0},
       {.name = "last-corner", .last_corner = -1},
       {.name = "types-mixed-up", .attack_sign = -1, .repair_sign = -1},
       {.name = "types-mixed-up", .repair_sign = -1},
       {.name = "marks-overwritten", .overwrites = true},
       {.name = "one-direction", .sums_down = false},
       {.name = "one-direction", .sums_across = false},
       {.name = "board-forgotten", .board_weight = 0},
       {.name = "zero-stands", .least_standing = 0},
       {.name = "one-falls", .least_standing = 2},
       {.name = "fallen-counted", .counts_fallen = true},
       {.name = "stops-at-zero", .ruin = Ruin::kStopsAtZero},
       {.name = "stops-at-zero", .ruin = Ruin::kStaysDown},
       {.name = kSharedRows, .attack_sign = 0, .repair_sign = 0}},
      output_with);
}

}  // namespace accrue::practice::buildings
