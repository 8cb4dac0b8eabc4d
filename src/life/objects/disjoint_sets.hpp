#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace accrue::life {

/// Union and find. A set is known by its least member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size = 0) { reset(size); }

  void reset(std::size_t size) {
    parents_.resize(size);
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  [[nodiscard]] std::size_t find(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void join(std::size_t a, std::size_t b) {
    const auto [least, most] = std::minmax({find(a), find(b)});
    parents_[most] = least;
  }

  /// Numbers the sets from 0 in the order of their least members, and returns how many there are.
  std::size_t number(std::vector<std::size_t>& numbers) const {
    numbers.resize(parents_.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < parents_.size(); ++i) {
      numbers[i] = parents_[i] == i ? count++ : numbers[parents_[i]];
    }
    return count;
  }

 private:
  /// None is greater than its child.
  std::vector<std::size_t> parents_;
};

}  // namespace accrue::life
