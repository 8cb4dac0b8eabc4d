#pragma once

// Lattices by their real geometry: where a cell's centre and corners are, and which turns and flips
// of space keep them.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace accrue::naive {

enum class Cells { kSquares, kTriangles, kHexagons, kCubes };

/// A row, a column and a layer.
using Place = std::array<int, 3>;
using Vector = std::array<double, 3>;

struct Turn {
  std::array<Vector, 3> rows;
  bool flips;

  [[nodiscard]] Vector operator()(const Vector& point) const {
    Vector image{};
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) image[i] += rows[i][j] * point[j];
    }
    return image;
  }
};

inline constexpr double kRowHeight = std::numbers::sqrt3 / 2;

/// Downwards, rightwards and inwards. The origin is a corner of triangles, and otherwise a centre.
inline Vector centre_of(Cells cells, const Place& place) {
  const auto [row, column, layer] = place;
  if (cells == Cells::kHexagons) return {kRowHeight * row, column - row / 2.0, 0};
  if (cells != Cells::kTriangles) return {1.0 * row, 1.0 * column, 1.0 * layer};
  return {kRowHeight * (row + ((row + column) % 2 == 0 ? 2.0 : 1.0) / 3), column / 2.0, 0};
}

inline Place place_at(Cells cells, const Vector& centre) {
  const auto nearest = [](double x) { return static_cast<int>(std::lround(x)); };
  if (cells == Cells::kTriangles)
    return {nearest(centre[0] / kRowHeight - 0.5), nearest(2 * centre[1]), 0};
  if (cells != Cells::kHexagons)
    return {nearest(centre[0]), nearest(centre[1]), nearest(centre[2])};
  const int row = nearest(centre[0] / kRowHeight);
  return {row, nearest(centre[1] + row / 2.0), 0};
}

/// The first is the identity.
inline std::vector<Turn> turns_of(Cells cells) {
  std::vector<Turn> turns;
  if (cells == Cells::kCubes) {
    Place axes{0, 1, 2};
    do {
      const bool is_odd = (axes[0] + 1) % 3 != axes[1];
      for (unsigned signs = 0; signs < 8; ++signs) {
        Turn& turn = turns.emplace_back(Turn{{}, is_odd != (__builtin_popcount(signs) % 2 == 1)});
        for (int i = 0; i < 3; ++i) turn.rows[i][axes[i]] = (signs >> i & 1) != 0 ? -1 : 1;
      }
    } while (std::ranges::next_permutation(axes).found);
    return turns;
  }
  const int parts = cells == Cells::kSquares ? 4 : 6;
  for (const double sign : {1.0, -1.0}) {
    for (int part = 0; part < parts; ++part) {
      const double angle = 2 * std::numbers::pi * part / parts;
      turns.push_back({{{{std::cos(angle), -sign * std::sin(angle), 0},
                         {std::sin(angle), sign * std::cos(angle), 0},
                         {0, 0, 1}}},
                       sign < 0});
    }
  }
  return turns;
}

/// Of a square, a cube or a triangle: each as the line above it and a column, both doubled, so that
/// turning the rows over treats points and cells alike.
inline std::vector<Place> doubled_corners_of(Cells cells, const Place& place) {
  const auto [row, column, layer] = place;
  if (cells == Cells::kTriangles) {
    const int tip = (row + column) % 2 == 0 ? -1 : 1;
    return {{2 * row + tip, 2 * column, 0},
            {2 * row - tip, 2 * column - 2, 0},
            {2 * row - tip, 2 * column + 2, 0}};
  }
  std::vector<Place> corners;
  for (int corner = 0; corner < (cells == Cells::kCubes ? 8 : 4); ++corner) {
    const auto side = [&](int bit) { return 2 * (corner >> bit & 1) - 1; };
    corners.push_back({2 * row + side(0), 2 * column + side(1), 2 * layer + side(2)});
  }
  return corners;
}

/// For each of three directions, how many lines of the lattice lie before the cell.
inline Place lines_before(Cells cells, const Place& place) {
  if (cells != Cells::kTriangles) return place;
  const auto [y, x, z] = centre_of(cells, place);
  const auto below = [](double value) { return static_cast<int>(std::floor(value)); };
  return {place[0], below(x + y / kRowHeight / 2), below(x - y / kRowHeight / 2)};
}

}  // namespace accrue::naive
