// Prefix sums in reverse: a skill changes four corners, and one accumulation spreads them all.

#include "accrue/prefix/difference_grid.hpp"
#include "practice/problems/buildings/buildings.hpp"

namespace accrue::practice::buildings {

std::vector<std::int64_t> total_changes(const Case& given) {
  DifferenceGrid<std::int64_t> changes(given.board.rows, given.board.columns);
  for (const auto& [box, change] : given.skills) changes.add(box.rows, box.columns, change);
  return changes.values();
}

std::string textbook_output(const Case& given) {
  const std::vector<std::int64_t> changes = total_changes(given);
  std::int64_t standing = 0;
  for (std::size_t cell = 0; cell < changes.size(); ++cell) {
    standing += given.board.cells[cell] + changes[cell] > 0 ? 1 : 0;
  }
  return line_of({standing});
}

}  // namespace accrue::practice::buildings
