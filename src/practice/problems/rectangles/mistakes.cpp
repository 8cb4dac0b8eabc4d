// The textbook method once more, with a switch for each slip that learners make in it.

#include <utility>

#include "practice/common/instance_of.hpp"
#include "practice/problems/rectangles/rectangles.hpp"

namespace accrue::practice::rectangles {
namespace {

struct Slip {
  std::string_view name;
  /// The weights of the entry at the top left, of the two beside it, and of the last.
  int corner = 1;
  int sides = -1;
  int last = 1;
  int top_shift = 0;
  int left_shift = 0;
  int bottom_shift = 0;
  int right_shift = 0;
  /// Moves the top left entry alone.
  int corner_shift = 0;
  bool transposed = false;
  /// Whether it reads a question as x1 x2 y1 y2.
  bool rows_first = false;
  /// The weight of the overlap as the table is built.
  int overlap = -1;
  /// Whether it sums from the first cell to the last in reading order.
  bool reads_along = false;
};

/// Nothing once an entry passes 32 bits, since languages differ there.
std::optional<Grid> table_with(const Slip& slip, const Grid& grid) {
  const std::int64_t size = grid.rows + 1;
  Grid table{size, size, Numbers(size * size)};
  for (std::int64_t row = 1; row < size; ++row) {
    for (std::int64_t column = 1; column < size; ++column) {
      const std::int64_t sum = std::int64_t{grid(row - 1, column - 1)} + table(row - 1, column) +
                               table(row, column - 1) + slip.overlap * table(row - 1, column - 1);
      if (sum > INT32_MAX) return std::nullopt;
      table.cells[row * size + column] = static_cast<std::int32_t>(sum);
    }
  }
  return table;
}

Prediction output_with(const Slip& slip, const Case& given) {
  const auto table = table_with(slip, given.grid);
  if (!table) return std::nullopt;
  const std::int64_t side = given.grid.rows;
  const auto entry = [&](std::int64_t row, std::int64_t column) -> std::int64_t {
    return (*table)(row, column);
  };
  const auto along = [&](std::int64_t row, std::int64_t cells) {
    return entry(row, side) + entry(row + 1, cells) - entry(row, cells);
  };
  std::string output;
  for (auto [rows, columns] : given.queries) {
    if (slip.transposed) std::swap(rows, columns);
    if (slip.rows_first) rows.end = std::exchange(columns.begin, rows.end - 1) + 1;
    const std::int64_t top = rows.begin + slip.top_shift, bottom = rows.end + slip.bottom_shift;
    const std::int64_t left = columns.begin + slip.left_shift,
                       right = columns.end + slip.right_shift;
    if (bottom > side || right > side) return std::nullopt;
    const std::int64_t sum =
        slip.reads_along
            ? along(bottom - 1, right) - along(top, left)
            : slip.last * entry(bottom, right) +
                  slip.sides * (entry(top, right) + entry(bottom, left)) +
                  slip.corner * entry(top + slip.corner_shift, left + slip.corner_shift);
    append_number(output, sum, '\n');
  }
  return output;
}

}  // namespace

std::vector<Mistake> known_mistakes() {
  return modelled_slips<Case, Slip>(
      {{.name = "corner-not-added-back", .corner = 0},
       {.name = "corner-not-added-back", .corner = -1},
       {.name = "wrong-corner", .corner_shift = 1},
       {.name = "only-two-corners", .corner = -1, .sides = 0},
       {.name = "start-left-out", .top_shift = 1, .left_shift = 1},
       {.name = "start-left-out", .top_shift = 1},
       {.name = "start-left-out", .left_shift = 1},
       {.name = "end-left-out", .bottom_shift = -1, .right_shift = -1},
       {.name = "end-left-out", .bottom_shift = -1},
       {.name = "end-left-out", .right_shift = -1},
       {.name = "counts-from-zero",
        .top_shift = 1,
        .left_shift = 1,
        .bottom_shift = 1,
        .right_shift = 1},
       {.name = "rows-for-columns", .transposed = true},
       {.name = "fields-out-of-order", .rows_first = true},
       {.name = "overlap-counted-twice", .overlap = 0},
       {.name = "overlap-counted-twice", .overlap = 1},
       {.name = "reading-order", .reads_along = true},
       {.name = kSharedRows, .corner = 0, .sides = 0, .last = 0}},
      output_with);
}

}  // namespace accrue::practice::rectangles
