#include "tile/states/state_sets.hpp"

#include <algorithm>
#include <array>

namespace accrue::tile {

StateSets::StateSets(runtime::MemoryBudget& budget) : lists_(budget), sizes_{0, 1} {
  lists_.insert({});
  // No true set has an empty branch, so this list is free to stand for kEnd.
  lists_.insert(std::array{Branch{0, kEmpty}});
}

Set StateSets::make(std::span<const Branch> branches) {
  const auto [set, is_new] = lists_.insert(branches);
  if (is_new) {
    std::uint64_t total = 0;
    for (const Branch& branch : branches) {
      if (__builtin_add_overflow(total, sizes_[branch.rest], &total)) total = UINT64_MAX;
    }
    sizes_.push_back(total);
  }
  return set;
}

Set StateSets::make(std::vector<State> states) {
  std::ranges::sort(states);
  return states.empty() ? kEmpty : make_from(states, 0);
}

Set StateSets::make_from(std::span<const State> sorted, std::size_t level) {
  if (level == sorted.front().size()) return kEnd;
  std::vector<Branch> branches;
  while (!sorted.empty()) {
    const Digit digit = sorted.front()[level];
    std::size_t alike = 1;
    while (alike < sorted.size() && sorted[alike][level] == digit) ++alike;
    branches.push_back({digit, make_from(sorted.first(alike), level + 1)});
    sorted = sorted.subspan(alike);
  }
  return make(branches);
}

Set StateSets::after(Set set, Digit digit) const {
  const auto list = branches(set);
  const auto found = std::ranges::lower_bound(list, digit, {}, &Branch::digit);
  return found != list.end() && found->digit == digit ? static_cast<Set>(found->rest) : kEmpty;
}

std::optional<std::uint64_t> StateSets::rank(Set set, const State& state) const {
  std::uint64_t before = 0;
  for (const Digit digit : state) {
    for (const Branch& branch : branches(set)) {
      if (branch.digit >= digit) break;
      before += sizes_[branch.rest];
    }
    set = after(set, digit);
    if (set == kEmpty) return std::nullopt;
  }
  return before;
}

std::vector<State> StateSets::list(Set set) const {
  if (set == kEnd) return {State{}};
  std::vector<State> states;
  for (const Branch& branch : branches(set)) {
    for (State& tail : list(static_cast<Set>(branch.rest))) {
      tail.insert(tail.begin(), branch.digit);
      states.push_back(std::move(tail));
    }
  }
  return states;
}

}  // namespace accrue::tile
