#include "tile/sweep/layout.hpp"

#include <algorithm>

namespace accrue::tile {

Layout::Layout(const Board& board)
    : board_(board),
      rows_(board.height()),
      columns_(board.width()),
      area_(__uint128_t{rows_} * columns_) {
  if (!board.is_rectangle()) {
    std::uint64_t bottom = 0;
    std::uint64_t right = 0;
    top_ = left_ = UINT64_MAX;
    area_ = 0;
    for (std::uint64_t row = 0; row < board.height(); ++row) {
      for (std::uint64_t column = 0; column < board.width(); ++column) {
        if (!board.contains(row, column)) continue;
        ++area_;
        top_ = std::min(top_, row);
        left_ = std::min(left_, column);
        bottom = row + 1;
        right = std::max(right, column + 1);
      }
    }
    rows_ = bottom - std::min(top_, bottom);
    columns_ = right - std::min(left_, right);
  }
  is_transposed_ = rows_ > columns_;
  if (is_transposed_) std::swap(rows_, columns_);
}

bool Layout::contains(std::uint64_t row, std::uint64_t column) const {
  const auto [board_row, board_column] = on_board(row, column);
  return board_.contains(board_row, board_column);
}

bool Layout::fits(const Placement& placement, std::uint64_t row, std::uint64_t column) const {
  if (column + placement.columns_after >= columns_) return false;
  return is_rectangle() || std::ranges::all_of(placement.offsets, [&](const Cell& offset) {
           return contains(row + offset.row, column + offset.column);
         });
}

std::optional<Pieces> Layout::adapt(Pieces pieces) const {
  if (is_transposed_) pieces = transposed(std::move(pieces));
  for (Piece& piece : pieces) {
    std::erase_if(piece.orientations, [&](const Shape& shape) {
      return std::cmp_greater(shape.height(), rows_) || std::cmp_greater(shape.width(), columns_);
    });
    if (piece.orientations.empty() && piece.copies > 0) return std::nullopt;
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.orientations.empty(); });
  if (!can_total(pieces, area_)) return std::nullopt;
  return pieces;
}

}  // namespace accrue::tile
