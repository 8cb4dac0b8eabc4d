#include "tile/shapes/shape.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace accrue::tile {
namespace {

std::set<Shape> with_one_more_cell(const std::set<Shape>& shapes, Grid grid) {
  std::set<Shape> grown;
  for (const Shape& shape : shapes) {
    for (const Cell cell : shape.cells()) {
      for (const Cell neighbour : neighbours(grid, cell)) {
        if (std::ranges::binary_search(shape.cells(), neighbour)) continue;
        std::vector<Cell> cells = shape.cells();
        cells.push_back(neighbour);
        grown.emplace(std::move(cells), grid.lattice);
      }
    }
  }
  return grown;
}

Cell extreme_corner(std::span<const Cell> cells, const auto& pick) {
  Cell corner = cells.front();
  for (const Cell cell : cells) {
    for (int axis = 0; axis < kAxes; ++axis) corner[axis] = pick(corner[axis], cell[axis]);
  }
  return corner;
}

}  // namespace

Cell least_corner(std::span<const Cell> cells) {
  return extreme_corner(cells, [](int a, int b) { return std::min(a, b); });
}

Cell greatest_corner(std::span<const Cell> cells) {
  return extreme_corner(cells, [](int a, int b) { return std::max(a, b); });
}

Shape::Shape(std::vector<Cell> cells, Lattice lattice)
    : cells_(std::move(cells)), lattice_(lattice) {
  std::ranges::sort(cells_);
  const Cell least = least_corner(cells_);
  sides_ = greatest_corner(cells_) - least + Cell{1, 1, 1};
  if (lattice == Lattice::kTriangle && !least.is_even()) corner_.column = 1;
  for (Cell& cell : cells_) cell = cell - least + corner_;
}

Shape Shape::box(Cell sides) {
  std::vector<Cell> cells;
  for (int layer = 0; layer < sides.layer; ++layer) {
    for (int row = 0; row < sides.row; ++row) {
      for (int column = 0; column < sides.column; ++column) cells.push_back({row, column, layer});
    }
  }
  return Shape(std::move(cells));
}

Shape Shape::moved(const Motion& motion) const {
  std::vector<Cell> cells = cells_;
  for (Cell& cell : cells) cell = motion(cell);
  return Shape(std::move(cells), lattice_);
}

std::vector<Shape> orientations(const Shape& shape, Freedom freedom, Grid grid) {
  std::vector<Shape> images;
  for (const Motion& turn : turns(grid, freedom)) {
    Shape image = shape.moved(turn);
    if (std::ranges::find(images, image) == images.end()) images.push_back(std::move(image));
  }
  return images;
}

std::vector<Shape> polyforms(int size, Freedom freedom, Grid grid) {
  std::set<Shape> fixed{Shape({{0, 0}}, grid.lattice), Shape({{0, 1}}, grid.lattice)};
  for (int cells = 1; cells < size; ++cells) fixed = with_one_more_cell(fixed, grid);

  std::vector<Shape> representatives;
  while (!fixed.empty()) {
    representatives.push_back(*fixed.begin());
    for (const Motion& turn : turns(grid, freedom)) fixed.erase(representatives.back().moved(turn));
  }
  return representatives;
}

}  // namespace accrue::tile
