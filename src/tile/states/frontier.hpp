#pragma once

// The sweep visits the cells column by column, each from the top, and a state says which cells
// ahead are covered already. It has one digit for each row, whose bit k is the k-th cell of that
// row still to be visited:
//
//     row 0   x x x # .     digit 01    x visited   @ the cell being visited
//     row 1   x x @ . .     digit 00    # covered by a tile that began on a visited cell
//     row 2   x x # # .     digit 11
//
// A move is written the same way, as the cells that it covers. At a cell, a state takes any move
// that is disjoint from it and leaves the cell covered; then that row's digit is shifted. Pieces
// used once add a last digit, with a bit for each.

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "tile/shapes/pieces.hpp"
#include "tile/states/state_sets.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// An orientation of a piece, as seen from the first of its cells that the sweep visits.
struct Placement {
  std::vector<Cell> offsets;
  int rows_above = 0;
  int rows_below = 0;
  int columns_after = 0;
  /// Its bit in the last digit, or 0 for a piece without limit.
  Digit once_bit = 0;
};

struct Move {
  State cells;
  /// Null for passing over a cell that is covered already, or is a gap.
  const Placement* placement = nullptr;
};

/// All that can happen at one cell.
struct Step {
  std::size_t row = 0;
  std::vector<Move> moves;
  Set move_set = StateSets::kEmpty;
};

/// The state machine of a sweep, run on whole sets of states at a time.
class Frontier {
 public:
  /// Whether pieces marked `once` are held to that. Ignoring it gives a cheap superset.
  enum class Once : std::uint8_t { kTracked, kIgnored };
  /// As a filter, lets every state through.
  static constexpr Set kAnything = StateSets::kEnd;

  /// Throws LimitError if there are too many rows, or too many pieces to use once.
  Frontier(const Pieces& pieces, std::uint64_t rows, Job& job);

  [[nodiscard]] const StateSets& sets() const { return sets_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t levels() const { return blanks_.size() - 1; }
  [[nodiscard]] bool has_once_pieces() const { return all_once_ != 0; }
  /// The last digit of a state that has used them all.
  [[nodiscard]] Digit all_once() const { return all_once_; }
  /// No step has more moves than this.
  [[nodiscard]] std::size_t most_moves() const { return placements_.size() + 1; }

  /// The set of the one string of zeros from `level` on. At level 0 it is where a sweep starts.
  [[nodiscard]] Set blank(std::size_t level = 0) const { return blanks_[level]; }
  /// Where a sweep must end: nothing sticks out, and every piece to be used once has been.
  [[nodiscard]] State goal(Once once = Once::kTracked) const;
  Set goal_set(Once once = Once::kTracked) { return sets_.make({goal(once)}); }

  /// The step at a cell of `row`, with the placements that stay within the rows and that `fit`.
  const Step& step(std::size_t row, const std::function<bool(const Placement&)>& fit,
                   Once once = Once::kTracked);
  /// The step at a gap in the board.
  const Step& gap(std::size_t row);

  /// What `digit` becomes at `level` when a move in `row` adds `cells` to it, if it may.
  [[nodiscard]] std::optional<Digit> apply(std::size_t level, std::size_t row, Digit digit,
                                           Digit cells) const {
    if ((digit & cells) != 0) return std::nullopt;
    const Digit covered = digit | cells;
    if (level == row) return (covered & 1) != 0 ? std::optional(covered >> 1) : std::nullopt;
    if (level == rows_ && !may_use(digit, cells)) return std::nullopt;
    return covered;
  }

  /// Whether `piece` is not yet `used`, and its turn has come: equal pieces go in a fixed order,
  /// so that swapping two makes no new tiling.
  [[nodiscard]] bool may_use(Digit used, Digit piece) const {
    return ((used & piece) | ((piece & later_copies_) >> 1 & ~used)) == 0;
  }

  /// The states that `step` makes of `from`, and whose rows are those of some state in `filter`.
  /// Throws LimitError once it is plain that the sweep cannot fit in memory.
  Set successors(Set from, const Step& step, Set filter = kAnything);
  /// The states of `from` that `step` can take into `to`.
  Set predecessors(Set from, const Step& step, Set to);
  Set unite(std::vector<Set> sets);

 private:
  /// A row, and three sets.
  using Question = std::array<std::uint32_t, 4>;

  [[nodiscard]] Move move_of(const Placement& placement, std::size_t row, Once once) const;
  const Step& keep(std::size_t row, std::vector<Move> moves);
  void refuse_if_hopeless(Set reached) const;

  Job& job_;
  runtime::Reservation reserved_;
  std::size_t rows_;
  std::vector<Placement> placements_;
  Digit all_once_ = 0;
  Digit later_copies_ = 0;
  std::uint64_t work_ = 0;
  StateSets sets_;
  std::vector<Set> blanks_;

  std::deque<Step> steps_;
  std::map<std::tuple<std::size_t, Once, std::vector<bool>>, const Step*> steps_by_fit_;
  std::vector<const Step*> gaps_;
  // Columns soon repeat, and then cost a look-up.
  std::map<Question, Set> successors_;
  std::map<Question, Set> predecessors_;
};

}  // namespace accrue::tile
