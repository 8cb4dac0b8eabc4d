#pragma once

#include <compare>
#include <span>
#include <vector>

#include "tile/shapes/lattice.hpp"

namespace accrue::tile {

/// The least row, column and layer of some cells, and the greatest. There must be one.
[[nodiscard]] Cell least_corner(std::span<const Cell> cells);
[[nodiscard]] Cell greatest_corner(std::span<const Cell> cells);

/// Cells up to a shift of their lattice: in reading order, and as near the origin as that allows.
class Shape {
 public:
  /// `cells` must be distinct, and at least one.
  explicit Shape(std::vector<Cell> cells, Lattice lattice = Lattice::kSquare);
  static Shape box(Cell sides);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  /// The least corner: the origin, or the next column for triangles whose box starts down.
  [[nodiscard]] Cell corner() const { return corner_; }
  /// The rows, columns and layers that it spans.
  [[nodiscard]] Cell sides() const { return sides_; }

  [[nodiscard]] Shape moved(const Motion& motion) const;

  friend auto operator<=>(const Shape&, const Shape&) = default;

 private:
  std::vector<Cell> cells_;
  Lattice lattice_;
  Cell corner_;
  Cell sides_;
};

/// The distinct images of `shape`, itself first.
std::vector<Shape> orientations(const Shape& shape, Freedom freedom, Grid grid = {});

/// One of each connected shape of `size` cells, where two are the same if `freedom` maps one to the
/// other.
std::vector<Shape> polyforms(int size, Freedom freedom, Grid grid);

}  // namespace accrue::tile
