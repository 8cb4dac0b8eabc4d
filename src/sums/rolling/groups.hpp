#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "accrue/prefix/range.hpp"
#include "sums/cells.hpp"

namespace accrue::sums {

/// A counting sort of rows by their groups, which keeps the order within each, and its inverse.
class Groups {
 public:
  /// `groups` is as in RollingOptions, and must outlive this. Throws InputError if one is too high.
  explicit Groups(std::span<const std::int64_t> groups);

  [[nodiscard]] std::size_t count() const { return starts_.size() - 1; }
  /// The rows that have a group.
  [[nodiscard]] std::int64_t rows() const { return starts_.back(); }
  /// The sorted rows of the group that the sorted row `row` is in.
  [[nodiscard]] Range group_at(std::int64_t row) const;

  /// Sorts the series of `cells` that starts at `first` into `sorted`, as cells of the same type.
  void sort(const Cells& cells, std::int64_t first, void* sorted) const;
  /// Takes results back to their rows. Those without a group get NaN.
  void unsort(const double* sorted, double* results) const;

 private:
  std::span<const std::int64_t> groups_;
  std::vector<std::int64_t> starts_;
};

}  // namespace accrue::sums
