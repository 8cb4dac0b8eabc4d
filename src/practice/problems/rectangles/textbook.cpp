// One summed-area table, and four of its entries for each query.

#include "practice/problems/rectangles/rectangles.hpp"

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

}  // namespace accrue::practice::rectangles
