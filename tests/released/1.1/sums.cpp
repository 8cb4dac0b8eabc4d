// Exact sums over an array: one box, the window around every cell, and values spread over boxes.

#include <accrue/sums/table.hpp>
#include <accrue/sums/windows.hpp>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
  using namespace accrue::sums;
  const std::vector<double> cells{1e17, 1, 1, 1, 1, 1};
  const View grid = view_of(cells.data(), {2, 3});

  const Table table(grid);
  const auto ones = table.sum<double>({{0, 2}, {1, 3}});
  std::cout << "the last two columns: " << ones << '\n';

  const Array pairs = window_sums(grid, {1, 2}, Edge::kValid);
  for (const double sum : pairs.cells<double>()) std::cout << sum << '\n';

  const std::vector<std::int64_t> begins{0, 2};
  const std::vector<std::int64_t> ends{3, 4};
  const std::vector<int> values{1, 10};
  const Array line = add_boxes({4}, {begins, ends}, view_of(values.data(), {2}));
  for (const std::int64_t sum : line.cells<std::int64_t>()) std::cout << sum << '\n';
  return ones == 4 ? 0 : 1;
}
