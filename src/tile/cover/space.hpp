#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "accrue/tile/board.hpp"
#include "tile/shapes/shape.hpp"
#include "tile/shapes/wrap.hpp"

namespace accrue::tile {

/// A place in a board's box, in the order of a Mask.
using CellId = std::uint32_t;
inline constexpr CellId kNoCell = UINT32_MAX;

/// A board as a part of its endless lattice. Glued edges make the lattice a pattern of copies of
/// the board, so a tile is placed on the lattice, and its cells are then brought home.
class Space {
 public:
  /// Throws LimitError past kMaxDrawnCells.
  explicit Space(Board board);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Grid grid() const { return {board_.lattice(), board_.is_solid()}; }
  [[nodiscard]] Wrap wrap() const { return board_.wrap(); }
  /// The first place of the box, and its sides.
  [[nodiscard]] Cell origin() const { return origin_; }
  [[nodiscard]] Cell sides() const { return sides_; }
  /// The sides of the least box around the cells.
  [[nodiscard]] Cell tight_sides() const { return tight_sides_; }
  [[nodiscard]] CellId places() const { return sides_.row * sides_.column * sides_.layer; }
  /// Those to be covered, in rising order.
  [[nodiscard]] const std::vector<CellId>& cells() const { return cells_; }

  [[nodiscard]] Cell cell(CellId id) const {
    const auto at = static_cast<int>(id);
    const int line = at / sides_.column;
    return origin_ + Cell{line % sides_.row, at % sides_.column, line / sides_.row};
  }

  /// The cell of the board that `cell` is a copy of, or kNoCell.
  [[nodiscard]] CellId find(Cell cell) const {
    if (wrap() != Wrap::kNone) cell = home(cell, 1);
    cell = cell - origin_;
    if (!board_.contains(cell.row, cell.column, cell.layer)) return kNoCell;
    return (cell.layer * sides_.row + cell.row) * sides_.column + cell.column;
  }

  /// The copy of a cell (`thickness` 1) or of a point (0) that lies in the box along glued axes.
  [[nodiscard]] Cell home(Cell cell, int thickness) const;
  /// The motion that takes `cell` home.
  [[nodiscard]] Motion homeward(Cell cell) const;
  /// The copy of `cell` on which a tile's own cell `offset` lies, if the tile's corner is at home.
  [[nodiscard]] Cell copy_under(Cell cell, Cell offset) const;

 private:
  [[nodiscard]] int trips(Cell cell, int axis) const {
    return is_glued(wrap(), axis) ? floor_divide(cell[axis] - origin_[axis], sides_[axis]) : 0;
  }

  Board board_;
  Cell origin_;
  Cell sides_;
  Cell tight_sides_;
  std::vector<CellId> cells_;
};

}  // namespace accrue::tile
