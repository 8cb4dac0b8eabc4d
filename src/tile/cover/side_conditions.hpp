#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tile/cover/space.hpp"
#include "tile/puzzle.hpp"

namespace accrue::tile {

/// Whether every line between the bands of that `direction`, such as the rows, must cut a tile.
[[nodiscard]] inline bool forbids_faults(const Rules& rules, int direction) {
  return rules.fault_free || (direction == 0 && rules.no_horizontal_faults) ||
         (direction == 1 && rules.no_vertical_faults);
}

/// In any direction.
[[nodiscard]] inline bool forbids_faults(const Rules& rules) {
  return forbids_faults(rules, 0) || forbids_faults(rules, 1);
}

/// The rules as extra cells, numbered after the board's places. A point may be touched by at most
/// kMostAtPoint tiles, and a line must be cut by at least one.
class SideConditions {
 public:
  static constexpr int kMostAtPoint = 3;

  /// `space` must outlive them.
  SideConditions(const Space& space, const Rules& rules);

  [[nodiscard]] CellId first_line() const { return line_starts_[0]; }
  /// One past the last number.
  [[nodiscard]] CellId end() const { return line_starts_[kAxes]; }
  [[nodiscard]] bool is_point(CellId id) const {
    return id >= space_.places() && id < first_line();
  }
  /// Where a point is. A line has its own coordinate on the axis that it cuts, and others below 0.
  [[nodiscard]] Cell position(CellId id) const;

  /// Appends the points that a tile on these cells of the lattice touches, and the lines it cuts.
  void add_touched(std::span<const Cell> tile, std::vector<CellId>& touched) const;

 private:
  [[nodiscard]] CellId point_id(Cell point) const;
  /// The number of a line among those of its direction, counted from the first inner one.
  [[nodiscard]] int line_number(int direction, int line) const;

  const Space& space_;
  Cell point_sides_;
  /// For each point, the cells of the board around it.
  std::vector<std::uint8_t> around_;
  Cell first_band_;
  std::array<CellId, kAxes + 1> line_starts_{};
};

/// Throws InputError if the rules have no meaning on the board.
void check_rules(const Rules& rules, const Board& board);

}  // namespace accrue::tile
