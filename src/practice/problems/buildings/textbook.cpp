// Prefix sums in reverse: a skill changes four corners, and one accumulation spreads them all.

#include "accrue/prefix/difference_grid.hpp"
#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {

namespace {

template <class Sum>
std::vector<Sum> changes_in(const Case& given) {
  DifferenceGrid<Sum> changes(given.board.rows, given.board.columns);
  for (const auto& [box, change] : given.skills)
    changes.add(box.rows, box.columns, static_cast<Sum>(change));
  return changes.values();
}

template <class Sum>
std::int64_t left_standing(const Case& given) {
  const std::vector<Sum> changes = changes_in<Sum>(given);
  std::int64_t standing = 0;
  for (std::size_t cell = 0; cell < changes.size(); ++cell)
    standing += changes[cell] > -given.board.cells[cell];
  return standing;
}

}  // namespace

std::vector<std::int64_t> total_changes(const Case& given) {
  return changes_in<std::int64_t>(given);
}

std::string textbook_output(const Case& given) {
  // Within the judge's limits 32 bits are enough, and halve the memory to be touched.
  std::int64_t most = 0;
  for (const Skill& skill : given.skills) most += 4 * std::abs(skill.change);
  return line_of({most <= INT32_MAX ? left_standing<std::int32_t>(given)
                                    : left_standing<std::int64_t>(given)});
}

}  // namespace accrue::practice::buildings
