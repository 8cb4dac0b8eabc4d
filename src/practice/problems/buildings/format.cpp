#include "practice/common/fields.hpp"
#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {
namespace {

constexpr int kAttack = 1;
constexpr int kRepair = 2;

Skill read_skill(io::TextReader& input, const Grid& board, std::int64_t most_degree) {
  Fields skill(input, "buildings.skill");
  const std::int64_t type = skill.number("type", kAttack, kRepair);
  const std::int64_t top = skill.number("r1", 0, board.rows - 1);
  const std::int64_t left = skill.number("c1", 0, board.columns - 1);
  const std::int64_t bottom = skill.number("r2", top, board.rows - 1);
  const std::int64_t right = skill.number("c2", left, board.columns - 1);
  const std::int64_t degree = skill.number("degree", 1, most_degree);
  skill.end();
  return {{{top, bottom + 1}, {left, right + 1}}, type == kAttack ? -degree : degree};
}

}  // namespace

Case read_case(io::TextReader& input, Bounds bounds, const Execution& execution) {
  Fields size(input, "buildings.form");
  const std::int64_t rows = size.number("N", 1, at_most(bounds, kJudgeSide));
  const std::int64_t columns = size.number("M", 1, at_most(bounds, kJudgeSide));
  size.end();

  Room room(execution);
  Case given{read_grid(input, rows, columns, "M", within(bounds, kJudgeStrengths), room)};
  Fields header(input, "buildings.count");
  const std::int64_t count =
      header.number("K", bounds == Bounds::kJudge ? 1 : 0, at_most(bounds, kJudgeSkills));
  header.end();
  given.skills.reserve(std::min(count, kJudgeSkills));
  while (std::ssize(given.skills) < count) {
    given.skills.push_back(read_skill(input, given.board, at_most(bounds, kJudgeDegree)));
    room.add(2 * sizeof(Skill));
  }
  expect_end(input, Words("buildings.announced-skills", count));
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

}  // namespace accrue::practice::buildings
