#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tile/states/interner.hpp"

namespace accrue::tile {

using Digit = std::uint64_t;
/// A string of digits, one for each level.
using State = std::vector<Digit>;
/// Names a set of states. Two sets are equal exactly when their names are.
using Set = std::uint32_t;

/// The states of a set that start with `digit` go on with the strings of the set `rest`.
struct Branch {
  Digit digit;
  std::uint64_t rest;

  friend bool operator==(const Branch&, const Branch&) = default;
  friend constexpr std::uint64_t hash_word(const Branch& branch) {
    return branch.digit + std::rotl(branch.rest * 0x94d049bb133111eb, 32);
  }
};

/// Sets of equally long strings, as a decision diagram: a set is a list of branches sorted by
/// digit, and equal lists are stored once. Frontiers are so regular that a few thousand lists
/// describe a hundred million states. A state's rank in its set is its place in an array of counts,
/// so no state is ever stored.
class StateSets {
 public:
  static constexpr Set kEmpty = 0;
  /// The set that holds just the string of no digits.
  static constexpr Set kEnd = 1;

  explicit StateSets(runtime::MemoryBudget& budget);

  /// `branches` are sorted by digit, and none is empty.
  Set make(std::span<const Branch> branches);
  Set make(std::vector<State> states);

  [[nodiscard]] std::span<const Branch> branches(Set set) const { return lists_[set]; }
  /// The strings that follow `digit`.
  [[nodiscard]] Set after(Set set, Digit digit) const;
  /// The number of states, or the largest word if there are more.
  [[nodiscard]] std::uint64_t size(Set set) const { return sizes_[set]; }
  /// How many states of `set` come before `state`; nothing if it is not there.
  [[nodiscard]] std::optional<std::uint64_t> rank(Set set, const State& state) const;

  /// All the states of a small set, in rank order.
  [[nodiscard]] std::vector<State> list(Set set) const;

  /// The branches stored for all sets so far.
  [[nodiscard]] std::uint64_t stored_branches() const { return lists_.elements(); }

 private:
  Set make_from(std::span<const State> sorted, std::size_t level);

  Interner<Branch> lists_;
  std::vector<std::uint64_t> sizes_;
};

}  // namespace accrue::tile
