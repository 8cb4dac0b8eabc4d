#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "tile/states/frontier.hpp"

namespace accrue::tile {

/// A set of states in the high half, and a set of moves in the low.
[[nodiscard]] constexpr std::uint64_t pair_of(std::uint64_t states, std::uint64_t moves) {
  return states << 32 | moves;
}

inline void sort_without_repeats(std::vector<std::uint64_t>& pairs) {
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

/// Most searches are so small that growing their lists from nothing would take much of their time.
void reserve_for_small_search(auto&... lists) { (lists.reserve(64), ...); }

/// Splits the subproblems of a Search by their first digit. A subproblem is some pairs, in order,
/// and then a set: forwards the filter, and backwards the states that may lead into those of the
/// pairs. It changes no set, so each thread can have a splitter.
class Splitter {
 public:
  enum class Direction : std::uint8_t { kForward, kBackward };

  /// The `rest` of a branch is a set, or this plus the length of the subproblem that will give it.
  static constexpr std::uint64_t kOpen = std::uint64_t{1} << 32;

  /// What has been made of some subproblems.
  struct Parts {
    /// For each, its branches.
    std::vector<std::size_t> counts;
    std::vector<Branch> branches;
    /// The subproblems of the open branches, one after another.
    std::vector<std::uint64_t> words;
    std::vector<std::uint32_t> hashes;
    std::uint64_t work = 0;

    void clear();
  };

  Splitter(const Frontier& frontier, std::size_t visited, Direction direction, Job& job);

  void split(std::size_t level, std::span<const std::uint64_t> subproblem);

  [[nodiscard]] Parts& parts() { return parts_; }

 private:
  using Pairs = std::span<const std::uint64_t>;

  static constexpr Digit kMostMarks = 1 << 14;

  void split_forwards(std::size_t level, Pairs pairs, Set filter);
  void split_backwards(std::size_t level, Pairs pairs, Set from);
  void list_candidates(std::size_t level, Pairs pairs);
  [[nodiscard]] bool can_mark(std::size_t level) const;
  void mark(Pairs pairs);
  /// The rest of the branch is the answer to `below_` and `set`.
  void add_open_branch(Digit digit, Set set);
  [[nodiscard]] bool is_idle(std::size_t level, Set moves) const;

  const Frontier& frontier_;
  const StateSets& sets_;
  std::size_t visited_;
  Direction direction_;
  runtime::Reservation reserved_;
  std::uint64_t bytes_ = 0;
  Parts parts_;
  /// Their `rest` is a pair.
  std::vector<Branch> candidates_;
  std::vector<std::uint64_t> below_;
  std::vector<std::uint64_t> marks_;
};

}  // namespace accrue::tile
