#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/integer.hpp"
#include "accrue/tile/board.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// One way to cover a board.
struct Tiling {
  std::size_t height = 0;
  std::size_t width = 0;
  /// Row by row, the tile on each cell, or 0 for a gap. Tiles count from 1 in reading order.
  std::vector<std::uint32_t> cells;

  [[nodiscard]] std::uint32_t at(std::size_t row, std::size_t column) const {
    return cells[row * width + column];
  }

  friend bool operator==(const Tiling&, const Tiling&) = default;
};

/// All the tilings of a board, numbered from 0 without being listed. Immutable and thread-safe.
/// `Solutions` does the same under rules, and for boards that have layers, wraps or other lattices.
class Tilings {
 public:
  /// Takes the time of one `count`, and about sqrt(cells) times its memory. Throws LimitError as
  /// `count` does, and for a board of more than kMaxDrawnCells.
  Tilings(const TileSet& tiles, const Board& board, const Execution& execution = {});

  [[nodiscard]] recurrence::Integer count() const;

  /// The tiling numbered `index`. Throws InputError unless 0 <= `index` < `count()`. On a small or
  /// a long and narrow board it is a walk over the cells; on a large one it takes the time of one
  /// more `count`.
  [[nodiscard]] Tiling at(const recurrence::Integer& index, const Execution& execution = {}) const;

  /// `at` an exactly uniform index, which `seed` fixes. Throws InputError if there is no tiling.
  [[nodiscard]] Tiling sample(std::uint64_t seed, const Execution& execution = {}) const;

 private:
  class Index;

  std::shared_ptr<const Index> index_;
};

/// Writes a row of tile numbers for each row of the board, with `.` for a gap.
void write_text(const Tiling& tiling, std::ostream& out);

/// As `write_text`, in even columns and with a terminal's colours, no two neighbours alike.
void write_coloured_text(const Tiling& tiling, std::ostream& out);

/// Writes a picture in which tiles of one shape share a colour.
void write_svg(const Tiling& tiling, std::ostream& out);

}  // namespace accrue::tile
