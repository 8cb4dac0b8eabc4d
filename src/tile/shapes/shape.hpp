#pragma once

#include <compare>
#include <vector>

#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// Cells up to translation: in reading order, and touching row 0 and column 0.
class Shape {
 public:
  /// `cells` must be distinct, and at least one.
  explicit Shape(std::vector<Cell> cells);
  static Shape rectangle(int height, int width);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] int height() const { return cells_.back().row + 1; }
  [[nodiscard]] int width() const { return width_; }

  [[nodiscard]] Shape turned() const;
  [[nodiscard]] Shape transposed() const;

  friend auto operator<=>(const Shape&, const Shape&) = default;

 private:
  std::vector<Cell> cells_;
  int width_ = 0;
};

/// The distinct images of `shape`, itself first.
std::vector<Shape> orientations(const Shape& shape, Freedom freedom);

/// One of each polyomino of `size` cells, where two are the same if `freedom` maps one to the
/// other.
std::vector<Shape> polyominoes(int size, Freedom freedom);

}  // namespace accrue::tile
