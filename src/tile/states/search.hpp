#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tile/states/frontier.hpp"

namespace accrue::tile {

/// Takes a set of states through one step, forwards or backwards, a level at a time. Below any
/// prefix, what remains to be done is a list of pairs: the tails of some states, and the tails of
/// the moves that they are taking. Few such lists occur, and each is worked out once.
class Search {
 public:
  /// `visited` is the level that the step visits, or `frontier.levels()` for none.
  Search(const Frontier& frontier, StateSets& sets, std::size_t visited, Job& job);

  /// What `moves` make of the states in any of `from`, as far as `filter` has their tracks.
  Set forward(std::span<const Set> from, Set moves, Set filter);
  /// The states of `from` that one of `moves` takes into `to`.
  Set backward(Set from, Set moves, Set to);

  /// A measure of the time that `forward` has taken, the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// A set of states in the high half, and a set of moves in the low.
  using Pair = std::uint64_t;
  static constexpr Digit kMostMarks = 1 << 14;
  struct Work {
    std::vector<Pair> pairs;
    /// Their `rest` is a Pair.
    std::vector<Branch> candidates;
    std::vector<Branch> branches;
  };

  Set forward_from(std::size_t level, Set filter);
  Set backward_from(std::size_t level, Set from);
  void list_candidates(std::size_t level);
  [[nodiscard]] bool can_mark(std::size_t level) const;
  Set forward_by_marks();
  Set backward_by_marks(Set from);
  /// Numbers the pairs of `level` together with `set`, and says whether that is new.
  std::pair<std::uint32_t, bool> remember(std::size_t level, Set set);
  [[nodiscard]] bool is_idle(std::size_t level, Set moves) const;

  const Frontier& frontier_;
  StateSets& sets_;
  std::size_t visited_;
  const Job& job_;
  runtime::Reservation reserved_;
  std::vector<Work> work_at_;
  Interner<std::uint64_t> questions_;
  std::vector<Set> answers_;
  std::vector<std::uint64_t> marks_;
  std::uint64_t work_ = 0;
};

}  // namespace accrue::tile
