#pragma once

// The sweep visits the cells in order, and a state says which cells ahead are covered already. It
// has one digit for each track, most often a row, whose bit k is the k-th cell of that track still
// to be visited:
//
//     row 0   x x x # .     digit 01    x visited   @ the cell being visited
//     row 1   x x @ . .     digit 00    # covered by a tile that began on a visited cell
//     row 2   x x # # .     digit 11
//
// A move is written the same way, as the cells that it covers. At a cell, a state takes any move
// that is disjoint from it and leaves the cell covered; then that track's digit is shifted. Side
// conditions and counted pieces add digits of other kinds. A sweep starts and ends with all zeros.

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "tile/states/level.hpp"
#include "tile/states/state_sets.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// The tile that a move lays on the cell that is visited.
struct LaidTile {
  static constexpr std::uint32_t kNone = UINT32_MAX;

  /// kNone for passing over what is covered already.
  std::uint32_t orientation = kNone;
  std::uint32_t anchor = 0;
  std::uint32_t colour = 0;
};

struct Move {
  State cells;
  LaidTile tile{};
};

/// All that can happen at one visit.
struct Step {
  std::size_t level = 0;
  /// Several may have the same cells.
  std::vector<Move> moves;
  Set move_set = StateSets::kEmpty;
  /// For each binary digit of how often cells are repeated, highest first, those that have it.
  std::vector<Set> by_weight{};
};

/// The state machine of a sweep, run on whole sets of states at a time.
class Frontier {
 public:
  /// As a filter, lets every state through.
  static constexpr Set kAnything = StateSets::kEnd;

  /// The tracks come first, and a level of kind kOnce last.
  Frontier(std::vector<Level> levels, Job& job);

  [[nodiscard]] const StateSets& sets() const { return sets_; }
  [[nodiscard]] const Level& level(std::size_t index) const { return levels_[index]; }
  [[nodiscard]] std::size_t levels() const { return levels_.size(); }
  [[nodiscard]] std::size_t tracks() const { return tracks_; }
  /// A measure of the time that finding states has taken, the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// The set of the one string of zeros from `level` on. At level 0 it is where a sweep starts.
  [[nodiscard]] Set blank(std::size_t level = 0) const { return blanks_[level]; }
  /// Whether the state of all zeros is in `set`. Its rank is then 0.
  [[nodiscard]] bool has_blank(Set set) const {
    return sets_.rank(set, State(levels())).has_value();
  }

  /// Keeps a step, for as long as the frontier lasts.
  const Step& add_step(std::size_t level, std::vector<Move> moves);
  /// The same step with no piece counted, which gives a cheap superset of the states.
  const Step& uncounted(const Step& step);

  /// The states that `step` makes of `from`, and whose tracks are those of some state in `filter`.
  /// Throws LimitError once it is plain that the sweep cannot fit in memory.
  Set successors(Set from, const Step& step, Set filter = kAnything);
  /// The states of `from` that `step` can take into `to`.
  Set predecessors(Set from, const Step& step, Set to);
  Set unite(std::vector<Set> sets);

 private:
  /// A level, and three sets.
  using Subproblem = std::array<std::uint32_t, 4>;

  void refuse_if_hopeless(Set reached) const;

  Job& job_;
  runtime::Reservation reserved_;
  std::vector<Level> levels_;
  std::size_t tracks_;
  std::uint64_t work_ = 0;
  StateSets sets_;
  std::vector<Set> blanks_;

  std::deque<Step> steps_;
  std::map<const Step*, const Step*> uncounted_;
  // Slices soon repeat, and then cost a look-up.
  std::map<Subproblem, Set> successors_;
  std::map<Subproblem, Set> predecessors_;
};

}  // namespace accrue::tile
