#include "tile/shapes/shape.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace accrue::tile {
namespace {

std::set<Shape> with_one_more_cell(const std::set<Shape>& shapes) {
  std::set<Shape> grown;
  for (const Shape& shape : shapes) {
    for (const Cell cell : shape.cells()) {
      for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        const Cell neighbour{cell.row + step.row, cell.column + step.column};
        if (std::ranges::binary_search(shape.cells(), neighbour)) continue;
        std::vector<Cell> cells = shape.cells();
        cells.push_back(neighbour);
        grown.emplace(std::move(cells));
      }
    }
  }
  return grown;
}

}  // namespace

Shape::Shape(std::vector<Cell> cells) : cells_(std::move(cells)) {
  std::ranges::sort(cells_);
  const int top = cells_.front().row;
  const int left = std::ranges::min(cells_, {}, &Cell::column).column;
  for (Cell& cell : cells_) {
    cell = {cell.row - top, cell.column - left};
    width_ = std::max(width_, cell.column + 1);
  }
}

Shape Shape::rectangle(int height, int width) {
  std::vector<Cell> cells;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) cells.push_back({row, column});
  }
  return Shape(std::move(cells));
}

Shape Shape::turned() const {
  std::vector<Cell> cells = cells_;
  for (Cell& cell : cells) cell = {cell.column, -cell.row};
  return Shape(std::move(cells));
}

Shape Shape::transposed() const {
  std::vector<Cell> cells = cells_;
  for (Cell& cell : cells) std::swap(cell.row, cell.column);
  return Shape(std::move(cells));
}

std::vector<Shape> orientations(const Shape& shape, Freedom freedom) {
  std::vector<Shape> images;
  const auto add_turns_of = [&](Shape image) {
    for (int turn = 0; turn < 4; ++turn, image = image.turned()) {
      if (std::ranges::find(images, image) == images.end()) images.push_back(image);
    }
  };
  if (freedom == Freedom::kFixed) return {shape};
  add_turns_of(shape);
  if (freedom == Freedom::kFree) add_turns_of(shape.transposed());
  return images;
}

std::vector<Shape> polyominoes(int size, Freedom freedom) {
  std::set<Shape> fixed{Shape::rectangle(1, 1)};
  for (int cells = 1; cells < size; ++cells) fixed = with_one_more_cell(fixed);

  std::vector<Shape> representatives;
  for (const Shape& shape : fixed) {
    if (shape == std::ranges::min(orientations(shape, freedom))) representatives.push_back(shape);
  }
  return representatives;
}

}  // namespace accrue::tile
