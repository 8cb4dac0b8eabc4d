// One summed-area table, and four of its entries for each query.

#include "practice/problems/rectangles.hpp"

#include <algorithm>
#include <utility>

#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::rectangles {

SummedArea<std::int64_t> table_of(const Grid& grid) {
  return {grid.rows, grid.columns, std::cref(grid)};
}

std::string textbook_output(const Case& given) {
  const auto table = table_of(given.grid);
  std::string output;
  for (const auto& [rows, columns] : given.queries)
    append_number(output, table.sum(rows, columns), '\n');
  return output;
}

namespace {

struct Header {
  std::int64_t side;
  std::int64_t queries;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  constexpr std::int64_t kOurSide = 30'000;
  Fields fields(input, "rectangles.form");
  const Header header{fields.number("N", 1, bounds == Bounds::kJudge ? kJudgeSide : kOurSide),
                      fields.number("M", 1, at_most(bounds, kJudgeQueries))};
  fields.end();
  return header;
}

void read_queries(BulkReader& reader, Header header, const auto& take) {
  const auto parse = [side = header.side](auto& query) {
    const std::int64_t top = query.number("x1", 1, side);
    const std::int64_t left = query.number("y1", 1, side);
    const std::int64_t bottom = query.number("x2", top, side);
    return Box{{top - 1, bottom}, {left - 1, query.number("y2", left, side)}};
  };
  reader.read_lines(header.queries, "rectangles.query", parse, take);
  expect_end(reader.input(), "input.announced-queries", header.queries, "M");
}

Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const Header header = read_header(input, Bounds::kOurs);
  const std::int64_t stride = header.side + 1;
  BulkReader reader(input, execution);
  Tape<std::int64_t> table(stride * stride, budget);
  table.extend(stride);
  for (std::int64_t row = 0; row < header.side; ++row) {
    std::int64_t* entry = table.extend(stride);
    reader.read_row(header.side, "N", kOurValues, [&](std::span<const std::int32_t> values) {
      const std::int64_t* above = entry - stride;
      std::int64_t along_row = *entry - *above;
      for (const std::int32_t value : values) *++entry = *++above + (along_row += value);
    });
  }
  Answers answers(header.queries, budget);
  read_queries(reader, header, [&, sums = table.data()](const Box& box) {
    const std::int64_t* top = sums + box.rows.begin * stride;
    const std::int64_t* bottom = sums + box.rows.end * stride;
    const auto [left, right] = box.columns;
    answers.push_back(bottom[right] - top[right] - bottom[left] + top[left]);
  });
  return answers;
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const Header header = read_header(input, bounds);
  BulkReader reader(input, execution);
  Room room(execution);
  Case given{reader.read_grid(header.side, header.side, "N", within(bounds, kJudgeValues), room)};
  read_queries(reader, header, [&](const Box& box) {
    given.queries.push_back(box);
    room.add(3 * sizeof(Box));
  });
  return given;
}

std::string write_case(const Case& given) {
  std::string text = line_of({given.grid.rows, std::ssize(given.queries)}) + lines_of(given.grid);
  for (const auto& [rows, columns] : given.queries) {
    text += line_of({rows.begin + 1, columns.begin + 1, rows.end, columns.end});
  }
  return text;
}

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.queries.size())
    throw Complaint("input.no-query", number, "M", given.queries.size());
  const Box box = given.queries[number - 1];
  const auto table = table_of(given.grid);
  const SumAt sum = [&](std::int64_t rows, std::int64_t columns) {
    return table.sum({0, rows}, {0, columns});
  };

  page.heading("rectangles.question", number, span_of(box.rows.begin + 1, box.rows.end),
               span_of(box.columns.begin + 1, box.columns.end));
  page.show(box_figure(given.grid, box, [&](std::int64_t row, std::int64_t column) {
    return std::to_string(given.grid(row, column));
  }));

  page.heading("rectangles.table-heading");
  page.say("rectangles.table");
  page.show("S[r][c] = A[r][c] + S[r-1][c] + S[r][c-1] - S[r-1][c-1]");
  page.show(corners_figure(given.grid, box, sum));

  page.heading("rectangles.corners-heading");
  page.say("rectangles.corners");
  show_four_corners(box, sum, "rectangles.noun", page);
}

Focus focus_of(const Case& given, std::size_t line, std::size_t) {
  return {.query = std::min(line + 1, given.queries.size())};
}

namespace {

using runtime::Random;

Case random_case(std::int64_t side, std::int64_t queries, Values values, Random& random,
                 Range (*range)(std::int64_t, Random&) = random_range) {
  Case given{random_grid(side, side, values, random)};
  while (std::ssize(given.queries) < queries)
    given.queries.push_back({range(side, random), range(side, random)});
  return given;
}

/// Its last nine queries are the whole grid, its four sides and its four corners.
Case with_borders(Case given) {
  const std::int64_t side = given.grid.rows;
  const std::array ranges{Range{0, side}, Range{0, 1}, Range{side - 1, side}};
  given.queries.resize(given.queries.size() - 9);
  for (const Range rows : ranges) {
    for (const Range columns : ranges) given.queries.push_back({rows, columns});
  }
  return given;
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const int side = random.between(2, 4), queries = random.between(2, 4);
  switch (family) {
    case Family::kTiny: return random_case(side, queries, {1, 9}, random);
    case Family::kNonSquare:  // The grid is always square, but its boxes are not.
      return random_case(side + 3, turn % 2 == 0 ? queries : 5 * queries, {1, 99}, random);
    case Family::kEdge:
      if (turn % 3 == 0) return random_case(1, queries, kJudgeValues, random);
      return with_borders(
          random_case(side, 9, turn % 3 == 1 ? Values{1, 9} : Values{999, 1000}, random));
    case Family::kOverflow:  // The sums pass 16 bits, and then the 24 of a float.
      return with_borders(random_case(turn % 2 == 0 ? 12 : 180, 12, {900, 1000}, random));
    default:
      return with_borders(random_case(kJudgeSide, kJudgeQueries,
                                      turn % 2 == 0 ? kJudgeValues : Values{1000, 1000}, random));
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  return random_case(shrunk_side(kJudgeSide, divisor), kJudgeQueries / divisor, kJudgeValues,
                     random, long_range);
}

void simplify(Shrinker<Case>& shrinker) {
  shrinker.trim(&Case::queries);
  shrinker.trim([](const Case& given) { return given.grid.rows; }, 1,
                [](Case& given, Range kept) {
                  given.grid = cropped(given.grid, {kept, kept});
                  for (Box& box : given.queries)
                    box = {cropped(box.rows, kept), cropped(box.columns, kept)};
                });
  shrinker.try_digits([](Case& given) -> Numbers& { return given.grid.cells; });
}

Description describe_case(const Case& given) {
  const auto table = table_of(given.grid);
  const std::int64_t side = given.grid.rows;
  const auto one = [](std::int64_t at) { return Range{at, at + 1}; };
  const auto describe = [&](const Box& box) -> Description::Answer {
    const auto [rows, columns] = box;
    const Range above{0, rows.begin}, left{0, columns.begin};
    return {{{"feature.box-at-top", rows.begin == 0},
             {"feature.box-below-top", rows.begin > 0},
             {"feature.box-at-left", columns.begin == 0},
             {"feature.box-off-left", columns.begin > 0},
             {"feature.box-at-bottom", rows.end == side},
             {"feature.box-at-right", columns.end == side},
             {"feature.box-rows", rows.size() > 1},
             {"feature.box-columns", columns.size() > 1},
             {"feature.box-past-first-row", rows.end > 1},
             {"feature.box-past-first-column", columns.end > 1},
             {"feature.box-one-cell", rows.size() == 1 && columns.size() == 1},
             {"feature.box-askew", rows != columns}},
            {{"amount.above-left", table.sum(above, left)},
             {"amount.above", table.sum(above, columns)},
             {"amount.left", table.sum(rows, left)},
             {"amount.box-first-row", table.sum(one(rows.begin), columns)},
             {"amount.box-last-row", table.sum(one(rows.end - 1), columns)},
             {"amount.box-first-column", table.sum(rows, one(columns.begin))},
             {"amount.box-last-column", table.sum(rows, one(columns.end - 1))},
             {"amount.row-above", table.sum(one(rows.begin - 1), columns)},
             {"amount.row-below", table.sum(one(rows.end), columns)},
             {"amount.column-left", table.sum(rows, one(columns.begin - 1))},
             {"amount.column-right", table.sum(rows, one(columns.end))},
             {"amount.mirrored", table.sum(box.columns, box.rows)}}};
  };
  return {features_of_queries(std::ssize(given.queries), side) +
              Features{size_feature("feature.at-limit", side == kJudgeSide)},
          describe_each(given.queries, describe)};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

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

  auto switches() {
    return std::tie(corner, sides, last, top_shift, left_shift, bottom_shift, right_shift,
                    corner_shift, transposed, rows_first, overlap, reads_along);
  }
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
    if (std::max({bottom, right, top + slip.corner_shift, left + slip.corner_shift}) > side)
      return std::nullopt;
    if (slip.reads_along && (bottom == 0 || top == side)) return std::nullopt;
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

Problem problem() {
  return {.name = "rectangles",
          .number = "11660",
          .sample = "4 2\n3 1 4 1\n5 9 2 6\n5 3 5 8\n9 7 9 3\n2 2 3 4\n1 1 1 2\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::rectangles
