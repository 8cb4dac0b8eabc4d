#include "tile/cover/space.hpp"

#include <array>
#include <utility>

#include "tile/shapes/masks.hpp"

namespace accrue::tile {

Space::Space(Board board) : board_(std::move(board)), origin_{0, board_.starts_down() ? 1 : 0} {
  if (volume_of(sides_of(board_)) == 0) return;
  check_drawn_sides("a board that is taken cell by cell", sides_of(board_));
  sides_ = {static_cast<int>(board_.height()), static_cast<int>(board_.width()),
            static_cast<int>(board_.layers())};
  std::array<Cell, 2> ends{sides_, Cell{}};
  CellId id = 0;
  for (Cell at; at.layer < sides_.layer; ++at.layer) {
    for (at.row = 0; at.row < sides_.row; ++at.row) {
      for (at.column = 0; at.column < sides_.column; ++at.column, ++id) {
        if (!board_.contains(at.row, at.column, at.layer)) continue;
        cells_.push_back(id);
        ends = {least_corner(std::array{ends[0], at}), greatest_corner(std::array{ends[1], at})};
      }
    }
  }
  if (!cells_.empty()) tight_sides_ = ends[1] - ends[0] + Cell{1, 1, 1};
}

Cell Space::home(Cell cell, int thickness) const {
  const int across = trips(cell, 1);
  cell.column -= across * sides_.column;
  if (is_twisted(wrap()) && across % 2 != 0) cell.row = sides_.row - thickness - cell.row;
  cell.row -= trips(cell, 0) * sides_.row;
  return cell;
}

Motion Space::homeward(Cell cell) const {
  const int across = trips(cell, 1);
  const bool turns_over = is_twisted(wrap()) && across % 2 != 0;
  // Upside down, row r of triangles is row -1 - r, and of squares row -r.
  const int drop = sides_.row - (board_.lattice() == Lattice::kTriangle ? 0 : 1);
  const Motion motion = (turns_over ? upside_down(board_.lattice()) : Motion(board_.lattice()))
                            .shifted({turns_over ? drop : 0, -across * sides_.column});
  return motion.shifted({-trips(motion(cell), 0) * sides_.row, 0});
}

Cell Space::copy_under(Cell cell, Cell offset) const {
  const int across = trips(cell - offset, 1);
  cell.column -= across * sides_.column;
  if (is_twisted(wrap()) && across % 2 != 0) cell.row = sides_.row - 1 - cell.row;
  cell.row -= trips(cell - offset, 0) * sides_.row;
  return cell;
}

}  // namespace accrue::tile
