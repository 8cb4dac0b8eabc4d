// What each lattice is: where its cells lie, which touch, and how it can be moved onto itself.
#pragma once

#include <array>
#include <compare>
#include <string_view>
#include <tuple>
#include <vector>

#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// Rows, columns and layers are the axes 0, 1 and 2.
inline constexpr int kAxes = 3;

/// A triangle points up if its row and column have an even sum.
struct Cell {
  int row = 0;
  int column = 0;
  int layer = 0;

  [[nodiscard]] int& operator[](int axis) { return axis == 0 ? row : axis == 1 ? column : layer; }
  [[nodiscard]] int operator[](int axis) const {
    return axis == 0 ? row : axis == 1 ? column : layer;
  }
  [[nodiscard]] bool is_even() const { return ((row + column) & 1) == 0; }

  friend Cell operator+(Cell a, Cell b) {
    return {a.row + b.row, a.column + b.column, a.layer + b.layer};
  }
  friend Cell operator-(Cell a, Cell b) {
    return {a.row - b.row, a.column - b.column, a.layer - b.layer};
  }
  friend bool operator==(const Cell&, const Cell&) = default;
  /// Reading order.
  friend auto operator<=>(const Cell& a, const Cell& b) {
    return std::tie(a.layer, a.row, a.column) <=> std::tie(b.layer, b.row, b.column);
  }
};

[[nodiscard]] constexpr int floor_divide(int a, int b) { return a / b - (a % b < 0 ? 1 : 0); }

/// A lattice in the plane, or that of cubes.
struct Grid {
  Lattice lattice = Lattice::kSquare;
  bool is_solid = false;
};

/// Moves a lattice onto itself. It is affine on the centres of the cells, which for triangles are
/// counted in thirds of a row.
class Motion {
 public:
  /// Twice the matrix, since that of a turn of triangles has halves.
  using Doubled = std::array<Cell, kAxes>;

  explicit Motion(Lattice lattice, const Doubled& doubled = {{{2, 0, 0}, {0, 2, 0}, {0, 0, 2}}})
      : doubled_(doubled), has_thirds_(lattice == Lattice::kTriangle) {}

  [[nodiscard]] Cell operator()(Cell cell) const;
  /// `first`, and then this.
  [[nodiscard]] Motion after(const Motion& first) const;
  /// This, and then a shift of the lattice by `cells`.
  [[nodiscard]] Motion shifted(Cell cells) const;
  /// This without its shift.
  [[nodiscard]] Motion turn() const;
  /// Whether the direction of `axis` is turned round.
  [[nodiscard]] bool reverses(int axis) const { return doubled_[axis][axis] < 0; }

  friend auto operator<=>(const Motion&, const Motion&) = default;

 private:
  [[nodiscard]] Cell turned(Cell centre) const;

  Doubled doubled_;
  Cell offset_;
  bool has_thirds_;
};

/// Turns the rows upside down. The hexagon lattice has no such motion.
[[nodiscard]] Motion upside_down(Lattice lattice);

/// The turns, and then the flips, that `freedom` allows. The first moves nothing. Their order fixes
/// that of a piece's orientations, and so what a seed draws.
[[nodiscard]] const std::vector<Motion>& turns(Grid grid, Freedom freedom);

/// The cells that share a side with `cell`.
[[nodiscard]] std::vector<Cell> neighbours(Grid grid, Cell cell);

/// The points at the corners of a square, cube or triangle. A point is named after the square whose
/// top left corner it is, or the triangle whose tip it is.
[[nodiscard]] std::vector<Cell> corners(Grid grid, Cell cell);

/// The lines of each of up to three directions cut the lattice into bands. This gives the three
/// that a square, cube or triangle lies in.
[[nodiscard]] Cell bands(Lattice lattice, Cell cell);

/// Such as "triangle".
[[nodiscard]] std::string_view name_of(Lattice lattice);

}  // namespace accrue::tile
