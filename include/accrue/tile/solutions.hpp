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
#include "accrue/tile/puzzle.hpp"

namespace accrue::tile {

/// One tile of a solution.
struct PlacedTile {
  /// Its place in the set, and that of its orientation among the piece's, from 0.
  std::uint32_t piece = 0;
  std::uint32_t orientation = 0;
  /// From 1, or 0 for a piece that has no colours.
  std::uint32_t colour = 0;

  friend bool operator==(const PlacedTile&, const PlacedTile&) = default;
};

/// One tiling of a puzzle.
struct Solution {
  Board board;
  /// In the order of a Mask, the tile on each cell, or 0 for a gap. Tiles count from 1 in that
  /// order.
  std::vector<std::uint32_t> cells{};
  /// Tile k is `tiles[k - 1]`.
  std::vector<PlacedTile> tiles{};
};

/// All the solutions of a puzzle, numbered from 0 without being listed. Immutable and thread-safe.
class Solutions {
 public:
  /// Takes the time of one sweep, and about sqrt(cells) times its memory. Throws LimitError if that
  /// would not fit, and for a board of more than kMaxDrawnCells.
  explicit Solutions(const Puzzle& puzzle, const Execution& execution = {});

  /// How many are numbered. Symmetric tilings are numbered apart, whatever the rules say.
  [[nodiscard]] recurrence::Integer count() const;

  /// Throws InputError unless 0 <= `index` < `count()`. On a large board it takes one more sweep.
  [[nodiscard]] Solution at(const recurrence::Integer& index,
                            const Execution& execution = {}) const;

  /// An exactly uniform one, which `seed` fixes; up to symmetry, each class is as likely as any
  /// other. Throws InputError if there is none.
  [[nodiscard]] Solution sample(std::uint64_t seed, const Execution& execution = {}) const;

 private:
  class Index;

  std::shared_ptr<const Index> index_;
};

/// Calls `on_solution` with each in turn, or with one of each class up to symmetry, until it
/// returns false. The states are found first; each tiling then costs a walk over the cells. Throws
/// LimitError as `Solutions` does.
void for_each_solution(const Puzzle& puzzle,
                       const std::function<bool(const Solution&)>& on_solution,
                       const Execution& execution = {});

/// Some solution, which `seed` fixes, or nothing if it is certain that there is none. It
/// backtracks, so it reaches boards that are far too large to count, but its time has no bound.
/// Throws LimitError past kMaxDrawnCells, or if the placements would not fit in memory.
[[nodiscard]] std::optional<Solution> find_solution(const Puzzle& puzzle, std::uint64_t seed = 0,
                                                    const Execution& execution = {});

/// Writes a row of tile numbers for each row of the board, with `.` for a gap, `|` between layers,
/// and a colour after a colon. These three throw InputError if the solution's parts disagree.
void write_text(std::ostream& out, const Solution& solution);

/// As `write_text`, in even columns and with a terminal's colours, no two neighbours alike.
void write_coloured_text(std::ostream& out, const Solution& solution);

/// Writes a picture of the cells as they are, with layers side by side and glued edges dashed.
void write_svg(std::ostream& out, const Solution& solution);

}  // namespace accrue::tile
