#pragma once

#include <cstdint>
#include <vector>

#include "life/cells/runs.hpp"
#include "life/objects/disjoint_sets.hpp"

namespace accrue::life {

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
