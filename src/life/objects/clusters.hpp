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
  void find(RunSpan runs, Offset reach) {
    find_stretches(runs, reach.dx);
    sets_.reset(stretches_.size());
    std::size_t first_of_column = 0;  // From here on, the rows are known to be one cluster.
    for (std::size_t lower = 0; lower < rows_.size(); ++lower) {
      const Row& row = rows_[lower];
      bool goes_on = false;
      for (std::size_t upper = lower; upper > 0 && row.y - rows_[upper - 1].y <= reach.dy;) {
        --upper;
        const bool joined = join_rows(rows_[upper], row, reach.dx);
        if (joined && row.end - row.begin == 1 && upper >= first_of_column) {
          goes_on = true;
          upper = first_of_column;
        }
      }
      if (!goes_on) first_of_column = row.end - row.begin == 1 ? lower : lower + 1;
    }
    sort_by_cluster(runs);
  }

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

  void find_stretches(RunSpan runs, std::int64_t reach) {
    stretches_.clear();
    rows_.clear();
    stretch_of_run_.resize(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Run& run = runs[i];
      const bool starts_row = rows_.empty() || rows_.back().y != run.y;
      if (starts_row) rows_.push_back({run.y, stretches_.size(), 0});
      if (starts_row || run.x - stretches_.back().right > reach)
        stretches_.push_back({run.x, run.x});
      stretches_.back().right = std::max(stretches_.back().right, run.x + run.length - 1);
      rows_.back().end = stretches_.size();
      stretch_of_run_[i] = stretches_.size() - 1;
    }
  }

  /// Returns whether any two stretches were within reach.
  bool join_rows(const Row& upper, const Row& lower, std::int64_t reach) {
    bool joined = false;
    for (std::size_t a = upper.begin, b = lower.begin; a < upper.end && b < lower.end;) {
      const Stretch above = stretches_[a];
      const Stretch below = stretches_[b];
      if (std::max(above.left, below.left) - std::min(above.right, below.right) <= reach) {
        sets_.join(a, b);
        joined = true;
      }
      ++(above.right < below.right ? a : b);
    }
    return joined;
  }

  void sort_by_cluster(RunSpan runs) {
    starts_.assign(sets_.number(numbers_) + 1, 0);
    for (std::size_t i = 0; i < runs.size(); ++i) ++starts_[cluster_of(i)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(runs.size());
    for (std::size_t i = runs.size(); i-- > 0;) sorted_[--starts_[cluster_of(i)]] = runs[i];
  }

  std::vector<Stretch> stretches_;
  std::vector<Row> rows_;
  std::vector<std::size_t> stretch_of_run_;
  DisjointSets sets_;
  std::vector<std::size_t> numbers_;
  std::vector<std::size_t> starts_{0};
  Runs sorted_;
};

}  // namespace accrue::life
