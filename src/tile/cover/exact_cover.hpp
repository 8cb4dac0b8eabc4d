// A cover written out in full, for the methods that backtrack. Cells, points, lines and pieces are
// all *items*, each of which must be used between a least and a most number of times. Each
// footprint is an *option*, which uses some of them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tile/cover/cell_order.hpp"

namespace accrue::tile {

class ExactCover {
 public:
  using Number = std::uint32_t;

  /// The cover of `order`, and `job`, must outlive it. Throws LimitError if the options would not
  /// fit in memory.
  ExactCover(const CellOrder& order, Job& job);

  [[nodiscard]] const Cover& cover() const { return cover_; }

  /// How often each item is to be used. The cells come first, by rank, and the pieces last.
  [[nodiscard]] const std::vector<Copies>& items() const { return items_; }
  [[nodiscard]] Number cells() const { return cells_; }
  [[nodiscard]] Number item_of_piece(std::uint32_t piece) const { return first_piece_ + piece; }

  /// The options are in the order of their first cells.
  [[nodiscard]] Number options() const { return options_.size() - 1; }
  /// In rising order, and once for each use. A piece is listed only if its copies are limited.
  [[nodiscard]] std::span<const Number> items_of(Number option) const {
    return {items_of_.data() + options_[option].begin,
            items_of_.data() + options_[option + 1].begin};
  }
  /// The first of the option's tiles. Under a symmetry, the others are its images.
  [[nodiscard]] const Placement& placement(Number option) const {
    return options_[option].placement;
  }
  [[nodiscard]] const Orientation& orientation(Number option) const {
    return cover_.orientations()[placement(option).orientation];
  }
  [[nodiscard]] std::uint32_t tiles(Number option) const { return options_[option].tiles; }

  /// The cells of the board, less those that the least copies of every piece would cover.
  [[nodiscard]] std::int64_t spare_cells() const { return spare_cells_; }

 private:
  struct Option {
    Placement placement;
    std::uint32_t tiles;
    /// Where its items start in `items_of_`.
    std::size_t begin;
  };

  void add_option(const Footprint& footprint, const CellOrder& order);

  const Cover& cover_;
  runtime::Reservation reserved_;
  Number cells_;
  Number first_piece_;
  std::int64_t spare_cells_;
  std::vector<Copies> items_;
  std::vector<Option> options_;
  std::vector<Number> items_of_;
};

}  // namespace accrue::tile
