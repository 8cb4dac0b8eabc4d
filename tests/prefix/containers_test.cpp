// What the four classes owe as containers.

#include <gmock/gmock.h>

#include <ranges>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

#include "accrue/prefix/difference_array.hpp"
#include "accrue/prefix/difference_grid.hpp"
#include "accrue/prefix/prefix_sum.hpp"
#include "accrue/prefix/summed_area.hpp"

namespace accrue {
namespace {

TEST(PrefixSum, TakesRangesThatCanBeReadOnlyOnce) {
  auto odd = std::views::iota(0, 10) | std::views::filter([](int n) { return n % 2 == 1; });
  EXPECT_EQ(PrefixSum<int>(odd).sum({1, 4}), 3 + 5 + 7);
  std::istringstream typed("0.5 1 2");
  EXPECT_EQ(PrefixSum<double>(std::ranges::istream_view<double>(typed)).sum({0, 9}), 3.5);
  EXPECT_EQ(PrefixSum<int>(std::vector<bool>{true, false, true}).sum({0, 3}), 2);
}

TEST(DifferenceArray, GivesAValueThatFitsWhateverCameBetween) {
  DifferenceArray<std::int8_t> line(4);
  for (const int value : {100, 100, -90}) line.add({-5, 2}, static_cast<std::int8_t>(value));
  line.add({3, 1}, 7);
  line.add({1, 99}, -128);
  EXPECT_THAT(line.values(), testing::ElementsAre(110, -18, -128, -128));
  line.add({2, 3}, -1);
  EXPECT_THROW(static_cast<void>(line.values()), LimitError);
  EXPECT_THROW(DifferenceArray<int>(-1), InputError);
}

TEST(Prefix, GridsNeverWrap) {
  const SummedArea<int> area(2, 2, [](auto, auto) { return 1 << 30; });
  EXPECT_EQ(area.sum({1, 2}, {1, 2}), 1 << 30);
  EXPECT_THROW(static_cast<void>(area.sum({0, 2}, {0, 2})), LimitError);
  const SummedArea<std::uint8_t> bytes(2, 2,
                                       [](auto row, auto column) { return 200 * row + column; });
  EXPECT_EQ(bytes.sum({0, 2}, {1, 2}), 202);
  EXPECT_THROW(static_cast<void>(bytes.sum({1, 2}, {0, 2})), LimitError);
  DifferenceGrid<std::uint8_t> grid(1, 2);
  grid.add({0, 1}, {0, 1}, 20);
  grid.add({0, 1}, {0, 2}, 235);
  EXPECT_THAT(grid.values(), testing::ElementsAre(255, 235));
  grid.add({0, 1}, {0, 2}, 1);
  EXPECT_THROW(static_cast<void>(grid.values()), LimitError);
}

TEST(DifferenceGrid, AddsToRectangles) {
  DifferenceGrid<int> grid(2, 3);
  grid.add({0, 2}, {1, 2}, 5);
  grid.add({1, 7}, {-1, 3}, 1);
  EXPECT_THAT(grid.values(), testing::ElementsAre(0, 5, 0, 1, 6, 1));
  EXPECT_THROW(DifferenceGrid<int>(INT64_MAX, 2), InputError);
}

template <class Sum>
void use_after_moves() {
  PrefixSum<Sum> sums(std::vector{1, 2});
  SummedArea<Sum> area(2, 2, [](auto, auto) { return 1; });
  DifferenceArray<Sum> line(3);
  DifferenceGrid<Sum> grid(2, 2);
  line.add({0, 3}, 1);
  const std::tuple taken(std::move(sums), std::move(area), std::move(line), std::move(grid));
  EXPECT_EQ(std::get<0>(taken).sum({0, 2}), 3);
  // NOLINTBEGIN(bugprone-use-after-move)
  EXPECT_EQ(sums.size() + area.rows() + area.columns() + line.size() + grid.rows(), 0);
  EXPECT_EQ(sums.sum({0, 2}) + area.sum({0, 2}, {0, 2}), 0);
  line.add({0, 3}, 1);
  grid.add({0, 2}, {0, 2}, 1);
  EXPECT_EQ(line.values().size() + grid.values().size(), 0U);
  sums.push_back(5);
  EXPECT_EQ(sums.sum({0, 2}), 5);
  // NOLINTEND(bugprone-use-after-move)
}

TEST(Prefix, IsEmptyAndUsableAfterAMove) {
  use_after_moves<int>();
  use_after_moves<double>();
}

}  // namespace
}  // namespace accrue
