#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/integer.hpp"
#include "accrue/tile/board.hpp"
#include "accrue/tile/rules.hpp"
#include "accrue/tile/tile_set.hpp"

namespace accrue::tile {

/// One tile of a tiling.
struct PlacedTile {
  /// Its place in the set, and that of its orientation among the piece's, from 0.
  std::uint32_t piece = 0;
  std::uint32_t orientation = 0;
  /// From 1, or 0 for a piece that has no colours.
  std::uint32_t colour = 0;

  friend bool operator==(const PlacedTile&, const PlacedTile&) = default;
};

/// One way to cover a board.
struct Tiling {
  Board board;
  /// In the order of a Mask, the tile on each cell, or 0 for a gap. Tiles count from 1 in that
  /// order.
  std::vector<std::uint32_t> cells{};
  /// Tile k is `tiles[k - 1]`.
  std::vector<PlacedTile> tiles{};

  /// The tile on a place, which must be within the board's sides.
  [[nodiscard]] std::uint32_t at(std::size_t row, std::size_t column, std::size_t layer = 0) const {
    return cells[(layer * board.height() + row) * board.width() + column];
  }

  friend bool operator==(const Tiling&, const Tiling&) = default;
};

class TilingIndex;

/// All the tilings of a board, numbered from 0 without being listed. Immutable and thread-safe.
class Tilings {
 public:
  /// Takes the time of one sweep, and about sqrt(cells) times its memory. Throws LimitError if that
  /// would not fit, and for a board of more than kMaxDrawnCells.
  Tilings(const TileSet& tiles, const Board& board, const Rules& rules = {},
          const Execution& execution = {});

  /// How many are numbered. Symmetric tilings are numbered apart, whatever the rules say.
  [[nodiscard]] recurrence::Integer count() const;

  /// The tiling numbered `index`. Throws InputError unless 0 <= `index` < `count()`. On a small or
  /// a long and narrow board it is a walk over the cells; on a large one it takes one more sweep.
  [[nodiscard]] Tiling at(const recurrence::Integer& index, const Execution& execution = {}) const;

  /// An exactly uniform one, which `seed` fixes; up to symmetry, each class is as likely as any
  /// other. Throws InputError if there is none.
  [[nodiscard]] Tiling sample(std::uint64_t seed, const Execution& execution = {}) const;

 private:
  std::shared_ptr<const TilingIndex> index_;
};

/// Calls `on_tiling` with each in turn, or with one of each class up to symmetry, until it returns
/// false. The states are found first; each tiling then costs a walk over the cells. Throws
/// LimitError as `Tilings` does.
void for_each_tiling(const TileSet& tiles, const Board& board, const Rules& rules,
                     const std::function<bool(const Tiling&)>& on_tiling,
                     const Execution& execution = {});

/// Some tiling, which `seed` fixes, or nothing if it is certain that there is none. It backtracks,
/// so it reaches boards that are far too large to count, but its time has no bound. Throws
/// LimitError past kMaxDrawnCells, or if the placements would not fit in memory.
[[nodiscard]] std::optional<Tiling> find_tiling(const TileSet& tiles, const Board& board,
                                                const Rules& rules = {}, std::uint64_t seed = 0,
                                                const Execution& execution = {});

/// Writes a row of tile numbers for each row of the board, with `.` for a gap, `|` between layers,
/// and a colour after a colon. These three throw InputError if the tiling's parts disagree.
void write_text(const Tiling& tiling, std::ostream& out);

/// As `write_text`, in even columns and with a terminal's colours, no two neighbours alike.
void write_coloured_text(const Tiling& tiling, std::ostream& out);

/// Writes a picture in which tiles of one shape share a colour, with layers side by side and glued
/// edges dashed.
void write_svg(const Tiling& tiling, std::ostream& out);

}  // namespace accrue::tile
