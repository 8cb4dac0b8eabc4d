#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "accrue/tile/board.hpp"
#include "tile/states/frontier.hpp"

namespace accrue::tile {

/// A board as the sweep sees it: without empty margins, and with its short side as the rows.
class Layout {
 public:
  /// `board` must outlive the layout.
  explicit Layout(const Board& board);

  [[nodiscard]] std::uint64_t rows() const { return rows_; }
  [[nodiscard]] std::uint64_t columns() const { return columns_; }
  /// The cells to be covered.
  [[nodiscard]] __uint128_t area() const { return area_; }
  [[nodiscard]] bool is_rectangle() const { return area_ == __uint128_t{rows_} * columns_; }

  /// The row and column that a cell has on the board itself.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> on_board(std::uint64_t row,
                                                                 std::uint64_t column) const {
    if (is_transposed_) std::swap(row, column);
    return {top_ + row, left_ + column};
  }
  [[nodiscard]] bool contains(std::uint64_t row, std::uint64_t column) const;
  /// Whether a placement that stays within the rows lies wholly on cells to be covered.
  [[nodiscard]] bool fits(const Placement& placement, std::uint64_t row,
                          std::uint64_t column) const;

  /// `pieces` turned as the board has been, without the orientations that are too large for it.
  /// Nothing if it is plain that they cannot tile it.
  [[nodiscard]] std::optional<Pieces> adapt(Pieces pieces) const;

 private:
  const Board& board_;
  std::uint64_t top_ = 0;
  std::uint64_t left_ = 0;
  std::uint64_t rows_;
  std::uint64_t columns_;
  __uint128_t area_;
  bool is_transposed_ = false;
};

}  // namespace accrue::tile
