// Sums over ranges and rectangles. These two headers need no library.

#include <accrue/prefix/prefix_sum.hpp>
#include <accrue/prefix/summed_area.hpp>
#include <iostream>
#include <vector>

int main() {
  const accrue::PrefixSum<int> rain(std::vector{3, 1, 4, 1, 5, 9, 2});
  std::cout << "rain on days 2 to 4: " << rain.sum({2, 5}) << '\n';

  const accrue::SummedArea<long> times_table(
      10, 10, [](long row, long column) { return (row + 1) * (column + 1); });
  std::cout << "its top-left quarter: " << times_table.sum({0, 5}, {0, 5}) << '\n';
}
