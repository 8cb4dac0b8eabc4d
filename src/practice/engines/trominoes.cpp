// The strip is filled cell by cell, down each column. A state is the set of cells ahead that are
// covered already, and the ways from state to state across one column make a small matrix. The tile
// engine would prove a recurrence too, but loading its big integers takes longer than all of this.

#include <algorithm>
#include <bit>
#include <vector>

#include "practice/engines/solve.hpp"

namespace accrue::practice::trominoes {
namespace {

constexpr unsigned kHeight = 3;

/// Bit `kHeight` * x + y is the cell in row y of the x-th column from here.
using Cells = std::uint32_t;
using Matrix = std::vector<std::vector<std::uint64_t>>;

/// Every way to lay a shape so that it starts in the first column.
std::vector<Cells> placements(const Execution& execution) {
  std::vector<Cells> all;
  for (const tile::Tile& piece :
       tile::TileSet::parse_drawings(kShapes, {.name = "trominoes"}, execution).tiles()) {
    for (const tile::Mask& shape : piece.orientations) {
      Cells cells = 0;
      for (std::size_t y = 0; y < shape.height; ++y) {
        for (std::size_t x = 0; x < shape.width; ++x)
          cells |= Cells{shape.cells[y * shape.width + x] != 0} << (kHeight * x + y);
      }
      for (std::size_t y = 0; y + shape.height <= kHeight; ++y) all.push_back(cells << y);
    }
  }
  return all;
}

/// Calls `reach` with the next state, once for each way to cover the rest of the first column.
void fill_column(Cells covered, const std::vector<Cells>& placements, const auto& reach) {
  const unsigned gap = std::countr_one(covered);
  if (gap >= kHeight) return reach(covered >> kHeight);
  for (const Cells placed : placements) {
    if (std::cmp_equal(std::countr_zero(placed), gap) && (placed & covered) == 0)
      fill_column(covered | placed, placements, reach);
  }
}

/// State 0 is the one with nothing covered.
Matrix transfer_matrix(const std::vector<Cells>& placements) {
  std::vector<Cells> states{0};
  Matrix ways;
  while (ways.size() < states.size()) {
    auto& row = ways.emplace_back();
    fill_column(states[ways.size() - 1], placements, [&](Cells next) {
      const std::size_t to = std::ranges::find(states, next) - states.begin();
      if (to == states.size()) states.push_back(next);
      row.resize(states.size());
      ++row[to];
    });
  }
  for (auto& row : ways) row.resize(states.size());
  return ways;
}

Matrix product(const Matrix& a, const Matrix& b) {
  constexpr std::uint64_t kSquare = kModulus * kModulus;
  Matrix result(a.size(), std::vector<std::uint64_t>(b.size()));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      std::uint64_t sum = 0;
      for (std::size_t k = 0; k < b.size(); ++k) {
        sum += a[i][k] * b[k][j];
        sum = std::min(sum, sum - kSquare);
      }
      result[i][j] = sum % kModulus;
    }
  }
  return result;
}

}  // namespace

std::uint64_t solve(const Case& given, const Execution& execution) {
  Matrix power = transfer_matrix(placements(execution));
  Matrix ways{std::vector<std::uint64_t>(power.size())};
  ways[0][0] = 1;
  for (std::int64_t left = given.width; left > 0; left /= 2) {
    if (left % 2 == 1) ways = product(ways, power);
    power = product(power, power);
  }
  return ways[0][0];
}

}  // namespace accrue::practice::trominoes
