#include "life/objects/clusters.hpp"

#include <algorithm>
#include <numeric>

namespace accrue::life {

void Clusters::find(RunSpan runs, Offset reach) {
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

void Clusters::find_stretches(RunSpan runs, std::int64_t reach) {
  stretches_.clear();
  rows_.clear();
  stretch_of_run_.resize(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Run& run = runs[i];
    const bool starts_row = rows_.empty() || rows_.back().y != run.y;
    if (starts_row) rows_.push_back({run.y, stretches_.size(), 0});
    if (starts_row || run.x - stretches_.back().right > reach) stretches_.push_back({run.x, run.x});
    stretches_.back().right = std::max(stretches_.back().right, run.x + run.length - 1);
    rows_.back().end = stretches_.size();
    stretch_of_run_[i] = stretches_.size() - 1;
  }
}

/// Returns whether any two stretches were within reach.
bool Clusters::join_rows(const Row& upper, const Row& lower, std::int64_t reach) {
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

void Clusters::sort_by_cluster(RunSpan runs) {
  starts_.assign(sets_.number(numbers_) + 1, 0);
  for (std::size_t i = 0; i < runs.size(); ++i) ++starts_[cluster_of(i)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(runs.size());
  for (std::size_t i = runs.size(); i-- > 0;) sorted_[--starts_[cluster_of(i)]] = runs[i];
}

}  // namespace accrue::life
