#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "life/cells/runs.hpp"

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

/// Cuts a pattern into its clusters: the cells that chains of short hops join. It keeps its memory
/// from one pattern to the next.
class Clusters {
 public:
  /// A hop goes at most `reach` along each axis. `runs` are in reading order, and may overlap.
  /// O(runs * reach.dy).
  void find(RunSpan runs, Offset reach);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] RunSpan operator[](std::size_t cluster) const {
    return RunSpan(sorted_).subspan(starts_[cluster], starts_[cluster + 1] - starts_[cluster]);
  }
  /// The cluster of the run with this index.
  [[nodiscard]] std::size_t cluster_of(std::size_t run) const {
    return numbers_[stretch_of_run_[run]];
  }

 private:
  /// The runs of one row that hops along it join. `right` is the last cell.
  struct Stretch {
    std::int64_t left;
    std::int64_t right;
  };
  struct Row {
    std::int64_t y;
    std::size_t begin;
    std::size_t end;
  };

  void find_stretches(RunSpan runs, std::int64_t reach);
  bool join_rows(const Row& upper, const Row& lower, std::int64_t reach);
  void sort_by_cluster(RunSpan runs);

  std::vector<Stretch> stretches_;
  std::vector<Row> rows_;
  std::vector<std::size_t> stretch_of_run_;
  DisjointSets sets_;
  std::vector<std::size_t> numbers_;
  std::vector<std::size_t> starts_{0};
  Runs sorted_;
};

}  // namespace accrue::life
