#include <algorithm>

#include "practice/problems/buildings/buildings.hpp"
#include "practice/text/figures.hpp"

namespace accrue::practice::buildings {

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

}  // namespace accrue::practice::buildings
