#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tile/states/frontier.hpp"
#include "tile/states/splitter.hpp"

namespace accrue::tile {

/// Takes a set of states through one step, forwards or backwards, a level at a time. Below any
/// prefix, what remains to be done is a subproblem: the tails of some states, each paired with the
/// tails of the moves that they are taking. Few distinct subproblems occur. The threads split those
/// of one level into those of the next, and the answers are put together from the last level up.
/// A search is used once.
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
  Set answer(Splitter::Direction direction, std::span<const std::uint64_t> subproblem);
  /// Numbers the subproblems that `splitter` has made, and notes how they make up the answers.
  void take_parts(Splitter& splitter);
  Set join_answers();

  const Frontier& frontier_;
  StateSets& sets_;
  std::size_t visited_;
  Job& job_;
  runtime::Reservation reserved_;
  Interner<std::uint64_t> subproblems_;
  /// For each subproblem that has been split, its answer if that needs no other, and where its
  /// branches end in `open_branches_` if it does.
  std::vector<Set> answers_;
  std::vector<std::size_t> ends_;
  std::vector<Branch> open_branches_;
  std::uint64_t work_ = 0;
};

}  // namespace accrue::tile
