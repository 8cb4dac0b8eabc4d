#include "tile/shapes/lattice.hpp"

#include <algorithm>
#include <map>

namespace accrue::tile {
namespace {

std::vector<Motion> make_turns(Grid grid, Freedom freedom) {
  const Lattice lattice = grid.lattice;
  constexpr Motion::Doubled kTranspose{{{0, 2, 0}, {2, 0, 0}, {0, 0, 2}}};
  std::vector<Motion> steps;
  Motion flip(lattice, kTranspose);
  if (lattice == Lattice::kTriangle) {
    steps.push_back(Motion(lattice, {{{1, 3, 0}, {-1, 1, 0}, {0, 0, 2}}}));
    flip = upside_down(lattice);
  } else if (lattice == Lattice::kHexagon) {
    steps.push_back(Motion(lattice, {{{0, 2, 0}, {-2, 2, 0}, {0, 0, 2}}}));
  } else {
    steps.push_back(Motion(lattice, {{{0, 2, 0}, {-2, 0, 0}, {0, 0, 2}}}));
    if (grid.is_solid) steps.push_back(Motion(lattice, {{{2, 0, 0}, {0, 0, 2}, {0, -2, 0}}}));
  }

  std::vector<Motion> all{Motion(lattice)};
  for (std::size_t at = 0; at < all.size() && freedom != Freedom::kFixed; ++at) {
    for (const Motion& step : steps) {
      const Motion next = step.after(all[at]);
      if (std::ranges::count(all, next) == 0) all.push_back(next);
    }
  }
  for (std::size_t at = 0, count = all.size(); at < count && freedom == Freedom::kFree; ++at) {
    all.push_back(all[at].after(flip));
  }
  return all;
}

}  // namespace

Cell Motion::turned(Cell centre) const {
  Cell image;
  for (int axis = 0; axis < kAxes; ++axis) {
    const Cell& line = doubled_[axis];
    image[axis] =
        (line.row * centre.row + line.column * centre.column + line.layer * centre.layer) / 2;
  }
  return image;
}

Cell Motion::operator()(Cell cell) const {
  if (has_thirds_) cell.row = 3 * cell.row + (cell.is_even() ? 2 : 1);
  Cell image = turned(cell) + offset_;
  if (has_thirds_) image.row = floor_divide(image.row, 3);
  return image;
}

Motion Motion::after(const Motion& first) const {
  Motion both = *this;
  for (int from = 0; from < kAxes; ++from) {
    const auto& lines = first.doubled_;
    const Cell image = turned({lines[0][from], lines[1][from], lines[2][from]});
    for (int to = 0; to < kAxes; ++to) both.doubled_[to][from] = image[to];
  }
  both.offset_ = turned(first.offset_) + offset_;
  return both;
}

Motion Motion::shifted(Cell cells) const {
  if (has_thirds_) cells.row *= 3;
  Motion both = *this;
  both.offset_ = offset_ + cells;
  return both;
}

Motion Motion::turn() const {
  Motion linear = *this;
  linear.offset_ = {};
  return linear;
}

Motion upside_down(Lattice lattice) {
  return Motion(lattice, {{{-2, 0, 0}, {0, 2, 0}, {0, 0, 2}}});
}

const std::vector<Motion>& turns(Grid grid, Freedom freedom) {
  static const auto known = [] {
    std::map<std::tuple<Lattice, bool, Freedom>, std::vector<Motion>> all;
    for (const Grid each : {Grid{}, Grid{Lattice::kSquare, true}, Grid{Lattice::kTriangle},
                            Grid{Lattice::kHexagon}}) {
      for (const Freedom kind : {Freedom::kFree, Freedom::kOneSided, Freedom::kFixed}) {
        all[{each.lattice, each.is_solid, kind}] = make_turns(each, kind);
      }
    }
    return all;
  }();
  return known.at({grid.lattice, grid.is_solid, freedom});
}

std::vector<Cell> neighbours(Grid grid, Cell cell) {
  std::vector<Cell> around{{0, 1}, {0, -1}};
  if (grid.lattice != Lattice::kTriangle || cell.is_even()) around.push_back({1, 0});
  if (grid.lattice != Lattice::kTriangle || !cell.is_even()) around.push_back({-1, 0});
  if (grid.lattice == Lattice::kHexagon) around.insert(around.end(), {{1, 1}, {-1, -1}});
  if (grid.is_solid) around.insert(around.end(), {{0, 0, 1}, {0, 0, -1}});
  for (Cell& step : around) step = cell + step;
  return around;
}

std::vector<Cell> corners(Grid grid, Cell cell) {
  std::vector<Cell> around{{0, 0}, {0, 1}, {1, 1}, {1, 0}};
  if (grid.is_solid) around.insert(around.end(), {{0, 0, 1}, {0, 1, 1}, {1, 1, 1}, {1, 0, 1}});
  if (grid.lattice == Lattice::kTriangle) {
    around = cell.is_even() ? std::vector<Cell>{{0, 0}, {1, 1}, {1, -1}}
                            : std::vector<Cell>{{0, -1}, {0, 1}, {1, 0}};
  }
  for (Cell& step : around) step = cell + step;
  return around;
}

Cell bands(Lattice lattice, Cell cell) {
  if (lattice != Lattice::kTriangle) return cell;
  return {cell.row, floor_divide(cell.row + cell.column, 2),
          floor_divide(cell.column - cell.row + 1, 2)};
}

std::string_view name_of(Lattice lattice) {
  return kLatticeNames.at(static_cast<std::size_t>(lattice));
}

}  // namespace accrue::tile
