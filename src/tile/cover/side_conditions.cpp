#include "tile/cover/side_conditions.hpp"

#include <algorithm>

#include "accrue/error.hpp"

namespace accrue::tile {

SideConditions::SideConditions(const Space& space, const Rules& rules) : space_(space) {
  if (rules.tatami && !space.cells().empty()) {
    // The corners of triangles reach a column to either side.
    point_sides_ = space.sides() + Cell{1, 3, space.grid().is_solid ? 1 : 0};
    around_.resize(point_sides_.row * point_sides_.column * point_sides_.layer);
    for (const CellId id : space.cells()) {
      for (const Cell point : corners(space.grid(), space.cell(id))) ++around_[point_id(point)];
    }
  }
  line_starts_.fill(space.places() + around_.size());
  if (!forbids_faults(rules) || space.cells().empty()) return;

  const Lattice lattice = space.grid().lattice;
  Cell last_band = first_band_ = bands(lattice, space.cell(space.cells().front()));
  for (const CellId id : space.cells()) {
    const Cell band = bands(lattice, space.cell(id));
    first_band_ = least_corner(std::array{first_band_, band});
    last_band = greatest_corner(std::array{last_band, band});
  }
  if (is_twisted(space.wrap())) {
    first_band_.row = std::min(first_band_.row, space.sides().row - 1 - last_band.row);
    last_band.row = space.sides().row / 2;
  }
  for (int direction = 0; direction < kAxes; ++direction) {
    if (is_glued(space.wrap(), direction)) {
      first_band_[direction] = -1;
      if (direction > 0 || !is_twisted(space.wrap())) {
        last_band[direction] = space.sides()[direction] - 1;
      }
    }
    const int lines = last_band[direction] - first_band_[direction];
    line_starts_[direction + 1] =
        line_starts_[direction] + (forbids_faults(rules, direction) ? lines : 0);
  }
}

CellId SideConditions::point_id(Cell point) const {
  const Cell at = space_.home(point, 0);
  return (at.layer * point_sides_.row + at.row) * point_sides_.column + at.column + 1;
}

int SideConditions::line_number(int direction, int line) const {
  const int length = space_.sides()[direction];
  if (is_glued(space_.wrap(), direction)) line -= floor_divide(line, length) * length;
  // On a twisted board a line runs on into its mirror image.
  if (direction == 0 && is_twisted(space_.wrap())) line = std::min(line, length - line);
  return line - first_band_[direction] - 1;
}

Cell SideConditions::position(CellId id) const {
  if (is_point(id)) {
    const auto at = static_cast<int>(id - space_.places());
    const int line = at / point_sides_.column;
    return {line % point_sides_.row, at % point_sides_.column - 1, line / point_sides_.row};
  }
  int direction = 0;
  while (id >= line_starts_[direction + 1]) ++direction;
  if (direction > 0 && space_.grid().lattice == Lattice::kTriangle) {
    return {-1, -1, -1 - direction};
  }
  Cell place{-1, -1, -1};
  place[direction] = first_band_[direction] + 1 + static_cast<int>(id - line_starts_[direction]);
  return place;
}

void SideConditions::add_touched(std::span<const Cell> tile, std::vector<CellId>& touched) const {
  if (!around_.empty()) {
    std::vector<Cell> points;
    for (const Cell cell : tile) {
      const std::vector<Cell> own = corners(space_.grid(), cell);
      points.insert(points.end(), own.begin(), own.end());
    }
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    for (const Cell point : points) {
      const CellId id = point_id(point);
      if (around_[id] > kMostAtPoint) touched.push_back(space_.places() + id);
    }
  }
  if (end() == first_line()) return;
  std::vector<Cell> spanned;
  for (const Cell cell : tile) spanned.push_back(bands(space_.grid().lattice, cell));
  const Cell least = least_corner(spanned);
  const Cell greatest = greatest_corner(spanned);
  for (int direction = 0; direction < kAxes; ++direction) {
    if (line_starts_[direction + 1] == line_starts_[direction]) continue;
    for (int line = least[direction] + 1; line <= greatest[direction]; ++line) {
      touched.push_back(line_starts_[direction] + line_number(direction, line));
    }
  }
}

void check_rules(const Rules& rules, const Board& board) {
  if (board.lattice() == Lattice::kHexagon && rules.tatami) {
    throw InputError("only three hexagons meet at a point, so the tatami rule would say nothing");
  }
  if (board.lattice() == Lattice::kHexagon && forbids_faults(rules)) {
    throw InputError("no straight line runs between hexagons, so there are no faults to forbid");
  }
  if (board.lattice() == Lattice::kTriangle && rules.no_vertical_faults) {
    throw InputError("no vertical line runs between triangles, so there are no such faults");
  }
  if (board.lattice() == Lattice::kTriangle && rules.fault_free && board.wrap() != Wrap::kNone) {
    throw InputError(
        "slanted lines wind round a wrapped board of triangles, so they do not part it as faults");
  }
}

}  // namespace accrue::tile
