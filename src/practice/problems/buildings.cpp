// Prefix sums in reverse: a skill changes four corners, and one accumulation spreads them all.

#include "practice/problems/buildings.hpp"

#include <algorithm>

#include "accrue/prefix/difference_grid.hpp"
#include "accrue/prefix/summed_area.hpp"
#include "practice/common/bulk_reader.hpp"
#include "practice/common/instance_of.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::buildings {

std::vector<std::int64_t> total_changes(const Case& given) {
  DifferenceGrid<std::int64_t> changes(given.board.rows, given.board.columns);
  for (const auto& [box, change] : given.skills) changes.add(box.rows, box.columns, change);
  return changes.values();
}

std::string textbook_output(const Case& given) {
  const std::vector<std::int64_t> changes = total_changes(given);
  std::int64_t standing = 0;
  for (std::size_t cell = 0; cell < changes.size(); ++cell)
    standing += given.board.cells[cell] + changes[cell] > 0;
  return line_of({standing});
}

namespace {

constexpr int kAttack = 1;
constexpr int kRepair = 2;

struct Header {
  std::int64_t rows;
  std::int64_t columns;
};

Header read_header(io::TextReader& input, Bounds bounds) {
  Fields fields(input, "buildings.form");
  const Header header{fields.number("N", 1, at_most(bounds, kJudgeSide)),
                      fields.number("M", 1, at_most(bounds, kJudgeSide))};
  fields.end();
  return header;
}

void read_skills(BulkReader& reader, Bounds bounds, Header board, const auto& take) {
  Fields fields(reader.input(), "buildings.count");
  const std::int64_t count =
      fields.number("K", bounds == Bounds::kJudge ? 1 : 0, at_most(bounds, kJudgeSkills));
  fields.end();
  const auto parse = [&, most_degree = at_most(bounds, kJudgeDegree)](auto& skill) {
    const std::int64_t sign = 2 * skill.number("type", kAttack, kRepair) - kAttack - kRepair;
    const std::int64_t top = skill.number("r1", 0, board.rows - 1);
    const std::int64_t left = skill.number("c1", 0, board.columns - 1);
    const std::int64_t bottom = skill.number("r2", top, board.rows - 1);
    const std::int64_t right = skill.number("c2", left, board.columns - 1);
    return Skill{{{top, bottom + 1}, {left, right + 1}},
                 sign * skill.number("degree", 1, most_degree)};
  };
  reader.read_lines(count, "buildings.skill", parse, take);
  expect_end(reader.input(), "buildings.announced-skills", count);
}

/// The strengths go into the table of marks too, as their own differences, so there is one table.
Answers stream(io::TextReader& input, runtime::MemoryBudget& budget, const Execution& execution) {
  const Header board = read_header(input, Bounds::kOurs);
  const std::int64_t stride = board.columns + 1;
  BulkReader reader(input, execution);
  Tape<std::int64_t> marks((board.rows + 1) * stride, budget);
  Tape<std::int64_t> above(stride, budget);
  for (std::int64_t row = 0; row < board.rows; ++row) {
    std::int64_t column = 0, last_rise = 0;
    reader.read_row(board.columns, "M", kOurValues, [&](std::span<const std::int32_t> strengths) {
      if (row == 0) above.extend(strengths.size());
      std::int64_t* mark = marks.extend(strengths.size());
      std::int64_t* over = above.data() + std::exchange(column, column + std::ssize(strengths));
      std::int64_t before = last_rise;
      for (const std::int32_t strength : strengths) {
        const std::int64_t rise = strength - std::exchange(*over++, strength);
        *mark++ = rise - std::exchange(before, rise);
      }
      last_rise = before;
    });
    marks.extend(1);
  }
  marks.extend(stride);

  std::int64_t* const table = marks.data();
  read_skills(reader, Bounds::kOurs, board, [table, stride](const Skill& skill) {
    std::int64_t* top = table + skill.box.rows.begin * stride;
    std::int64_t* bottom = table + skill.box.rows.end * stride;
    const auto [left, right] = skill.box.columns;
    top[left] += skill.change;
    top[right] -= skill.change;
    bottom[left] -= skill.change;
    bottom[right] += skill.change;
  });

  std::int64_t* const strengths = above.data();
  std::fill_n(strengths, board.columns, 0);
  std::int64_t standing = 0;
  for (std::int64_t row = 0; row < board.rows; ++row) {
    std::int64_t rise = 0;
    for (std::int64_t column = 0; column < board.columns; ++column) {
      rise += table[row * stride + column];
      standing += (strengths[column] += rise) > 0;
    }
  }
  return one_answer(standing, budget);
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  const Header board = read_header(input, bounds);
  BulkReader reader(input, execution);
  Room room(execution);
  Case given{
      reader.read_grid(board.rows, board.columns, "M", within(bounds, kJudgeStrengths), room)};
  read_skills(reader, bounds, board, [&](const Skill& skill) {
    given.skills.push_back(skill);
    room.add(2 * sizeof(Skill));
  });
  return given;
}

std::string write_case(const Case& given) {
  std::string text = line_of({given.board.rows, given.board.columns}) + lines_of(given.board) +
                     line_of({std::ssize(given.skills)});
  for (const auto& [box, change] : given.skills) {
    text += line_of({change < 0 ? kAttack : kRepair, box.rows.begin, box.columns.begin,
                     box.rows.end - 1, box.columns.end - 1, std::abs(change)});
  }
  return text;
}

void explain_case(const Case& given, const Focus& focus, Page& page) {
  const std::uint64_t number = focus.query.value_or(1);
  if (number > given.skills.size())
    throw Complaint("buildings.no-skill", number, given.skills.size());
  const Box box = given.skills[number - 1].box;
  const std::int64_t change = given.skills[number - 1].change;
  const Grid& board = given.board;
  const std::vector<std::int64_t> changes = total_changes(given);
  // The marks have a row and a column more than the board.
  const auto figure = [&](int margin, const EntryAt& entry) {
    page.show(numbered_grid(
        positions_to_show(0, board.rows - 1 + margin, {box.rows.begin, box.rows.end}),
        positions_to_show(0, board.columns - 1 + margin, {box.columns.begin, box.columns.end}),
        entry));
  };

  page.heading("buildings.question");
  page.heading("buildings.marks-heading");
  page.say("buildings.marks", number, change, span_of(box.rows.begin, box.rows.end - 1),
           span_of(box.columns.begin, box.columns.end - 1));
  figure(1, [&](std::int64_t row, std::int64_t column) -> Entry {
    const std::int64_t mark = change * sign_at(row, box.rows) * sign_at(column, box.columns);
    return mark == 0 ? Entry{"0 "} : signed_entry(std::abs(mark), mark > 0 ? 1 : -1);
  });

  page.heading("buildings.spread-heading");
  page.say("buildings.spread");
  figure(0, [&](std::int64_t row, std::int64_t column) {
    return Entry{fmt::format("{} ", changes[row * board.columns + column])};
  });

  page.heading("buildings.standing-heading");
  page.say("buildings.standing", std::stoll(textbook_output(given)));
  figure(0, [&](std::int64_t row, std::int64_t column) {
    const std::int64_t strength = board(row, column) + changes[row * board.columns + column];
    return bracketed(std::to_string(strength), strength > 0);
  });
}

namespace {

// A count hides a mistake unless many strengths end near 0. So attacks are as strong as the
// buildings in the small cases, and repairs balance them in the large ones.

using runtime::Random;

struct Shape {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t skills;
  /// The greatest strength and degree.
  std::int32_t most = 5;
  int percent_attacks = 70;
  Range (*range)(std::int64_t, Random&) = random_range;
};

Case random_case(const Shape& shape, Random& random) {
  Case given{random_grid(shape.rows, shape.columns, {1, shape.most}, random)};
  while (std::ssize(given.skills) < shape.skills) {
    const Box box{shape.range(shape.rows, random), shape.range(shape.columns, random)};
    const auto degree =
        random.between<std::int64_t>(1, std::min<std::int64_t>(shape.most, kJudgeDegree));
    given.skills.push_back({box, random.between(0, 99) < shape.percent_attacks ? -degree : degree});
  }
  return given;
}

Case edge_case(std::uint64_t turn, Random& random) {
  const Box first{{0, 1}, {0, 1}};
  switch (turn % 8) {
    case 0: return {{1, 1, {3}}, {{first, -3}}};              // Exactly 0.
    case 1: return {{1, 1, {1}}, {{first, -3}, {first, 3}}};  // Down, and up again.
    case 2: return {{1, 1, {1}}, {{first, -5}, {first, 2}}};  // Down too far to come back.
    case 3: return {random_grid(3, 4, {1, 5}, random), {{{{0, 3}, {0, 4}}, -3}}};
    case 4: return random_case({1, 9, 5}, random);
    case 5: return random_case({9, 1, 5}, random);
    case 6: return random_case({2, kJudgeSide, 9}, random);
    default: return random_case({kJudgeSide, 2, 9}, random);
  }
}

}  // namespace

Case generate(Family family, std::uint64_t turn, Random& random) {
  const int one = random.between(2, 4), other = random.between(2, 4), skills = random.between(2, 5);
  switch (family) {
    case Family::kTiny: return random_case({one, other, skills}, random);
    case Family::kNonSquare:
      return random_case(
          turn % 2 == 0 ? Shape{one, other + 4, skills + 3} : Shape{one + 4, other, skills + 3},
          random);
    case Family::kEdge: return edge_case(turn, random);
    case Family::kOverflow:  // The changes pass 16 bits, down and then up.
      return random_case({one + 3, other + 3, 900, 1000, turn % 2 == 0 ? 100 : 0}, random);
    default:
      return random_case(
          {kJudgeSide, kJudgeSide - static_cast<int>(turn % 2), kJudgeSkills, 1000, 50}, random);
  }
}

Case worst_case(std::int64_t divisor, Random& random) {
  const std::int64_t side = shrunk_side(kJudgeSide, divisor);
  return random_case({side, side, kJudgeSkills / divisor, 1000, 50, long_range}, random);
}

void simplify(Shrinker<Case>& shrinker) {
  const auto crop = [](Case& given, Box kept) {
    given.board = cropped(given.board, kept);
    for (auto& [box, change] : given.skills)
      box = {cropped(box.rows, kept.rows), cropped(box.columns, kept.columns)};
  };
  shrinker.trim(&Case::skills);
  shrinker.trim([](const Case& given) { return given.board.rows; }, 1,
                [&](Case& given, Range kept) { crop(given, {kept, {0, given.board.columns}}); });
  shrinker.trim([](const Case& given) { return given.board.columns; }, 1,
                [&](Case& given, Range kept) { crop(given, {{0, given.board.rows}, kept}); });
}

namespace {

Features features_of_skills(const Case& given) {
  const auto some = [&](const auto& holds) {
    return std::ranges::any_of(given.skills, [&](const Skill& skill) {
      return holds(skill.box.rows, skill.box.columns, skill.change);
    });
  };
  const std::int64_t height = given.board.rows, width = given.board.columns;
  return {{"feature.several-skills", given.skills.size() > 1},
          {"feature.has-repair", some([](Range, Range, auto change) { return change > 0; })},
          {"feature.skill-at-top", some([](Range rows, Range, auto) { return rows.begin == 0; })},
          {"feature.skill-at-left",
           some([](Range, Range columns, auto) { return columns.begin == 0; })},
          {"feature.skill-at-bottom",
           some([&](Range rows, Range, auto) { return rows.end == height; })},
          {"feature.skill-at-right",
           some([&](Range, Range columns, auto) { return columns.end == width; })},
          {"feature.skill-at-far-edge", some([&](Range rows, Range columns, auto) {
             return rows.end == height || columns.end == width;
           })},
          {"feature.skill-above-bottom",
           some([&](Range rows, Range, auto) { return rows.end < height; })},
          {"feature.skill-off-right",
           some([&](Range, Range columns, auto) { return columns.end < width; })},
          {"feature.skill-off-far-edges", some([&](Range rows, Range columns, auto) {
             return rows.end < height && columns.end < width;
           })},
          {"feature.skill-askew",
           some([](Range rows, Range columns, auto) { return rows != columns; })}};
}

}  // namespace

Description describe_case(const Case& given) {
  const Grid& board = given.board;
  DifferenceGrid<std::int64_t> attacks(board.rows, board.columns);
  for (const auto& [box, change] : given.skills)
    attacks.add(box.rows, box.columns, std::min<std::int64_t>(change, 0));
  const std::vector<std::int64_t> damage = attacks.values(), changes = total_changes(given);
  const auto cells = [&](Range rows, Range columns, const auto& holds) {
    std::int64_t count = 0;
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      for (auto at = row * board.columns + columns.begin; at < row * board.columns + columns.end;
           ++at)
        count += holds(board.cells[at] + changes[at], at) ? 1 : 0;
    }
    return count;
  };
  const Range rows{0, board.rows}, columns{0, board.columns};
  const auto stands = [](std::int64_t strength, auto) { return strength > 0; };
  const auto ending_at = [&](std::int64_t end) {
    return cells(rows, columns, [=](std::int64_t strength, auto) { return strength == end; });
  };
  const std::int64_t at_zero = ending_at(0), at_one = ending_at(1);
  const std::int64_t fallen = std::ssize(board.cells) - cells(rows, columns, stands);
  const std::int64_t repaired_ruins = cells(rows, columns, [&](auto, std::int64_t at) {
    return board.cells[at] + damage[at] <= 0 && changes[at] > damage[at];
  });
  return {
      features_of_board(board.rows, board.columns) + features_of_skills(given) +
          Features{
              {"feature.ends-at-zero", at_zero > 0},
              {"feature.ends-at-one", at_one > 0},
              {"feature.ends-below-zero", fallen > at_zero},
              {"feature.one-falls", fallen > 0},
              {"feature.ruin-repaired", repaired_ruins > 0},
              size_feature("feature.at-limit", std::max(board.rows, board.columns) == kJudgeSide)},
      {{.amounts = {{"amount.at-zero", at_zero},
                    {"amount.at-one", at_one},
                    {"amount.below-zero", fallen - at_zero},
                    {"amount.fallen", fallen},
                    {"amount.buildings", std::ssize(board.cells)},
                    {"amount.standing-first-row", cells({0, 1}, columns, stands)},
                    {"amount.standing-last-row", cells({rows.end - 1, rows.end}, columns, stands)},
                    {"amount.standing-first-column", cells(rows, {0, 1}, stands)},
                    {"amount.standing-last-column",
                     cells(rows, {columns.end - 1, columns.end}, stands)}}}}};
}

namespace {

// The textbook method once more, with a switch for each slip that learners make in it.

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

  auto switches() {
    return std::tie(bottom_shift, right_shift, last_corner, attack_sign, repair_sign, overwrites,
                    sums_down, sums_across, board_weight, least_standing, counts_fallen, ruin);
  }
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

Problem problem() {
  return {.name = "buildings",
          .number = "92344",
          .signature = Signature::kTwoGrids,
          .sample = "3 4\n3 3 3 3\n3 3 3 3\n3 3 3 3\n2\n1 0 0 1 2 4\n2 1 1 2 3 2\n",
          .focus = {.query = true},
          .read = as_instance(read_case),
          .stream = stream,
          .generate = as_instance(generate),
          .worst_case = as_instance(worst_case),
          .mistakes = known_mistakes};
}

}  // namespace accrue::practice::buildings
