#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "accrue/prefix/range.hpp"
#include "accrue/sums/rolling.hpp"
#include "sums/cells.hpp"
#include "sums/rolling/batch.hpp"

namespace accrue::sums {

/// The rows that windows may hold together: one row of an array, or one group.
struct Series {
  Both<const Cells*> cells{};
  /// Where its rows lie among the cells, and among the results.
  std::int64_t first = 0;
  std::int64_t length = 0;
  /// Of its rows, or null.
  const std::int64_t* times = nullptr;

  /// Up to kChunk values of `cells[which]` from `row` on, which are put in `room` unless they lie
  /// so already. A row outside the series is NaN. An integer that no double equals is an infinity,
  /// which leaves its windows in doubt.
  [[nodiscard]] const double* read(std::size_t which, std::int64_t row, std::size_t count,
                                   double* room) const;
};

/// Which rows each window holds. Neither end of a window ever moves back.
class Bounding {
 public:
  Bounding(std::int64_t window, const RollingOptions& options);

  /// Of a window by count, as if the series had no ends. It is shortened only where that changes
  /// nothing.
  [[nodiscard]] Range unclamped(const Series& series, std::int64_t row) const {
    return {row + std::max(begin_, -series.length), row + std::min(end_, series.length)};
  }

  /// O(log rows) for a duration.
  [[nodiscard]] Range window_of(const Series& series, std::int64_t row) const;

  /// Those of the rows from `row` on, in a time that is linear in the rows that they pass.
  void windows_from(const Series& series, std::int64_t row, std::span<Range> windows) const;

 private:
  /// By count, a window runs from its row plus `begin_` up to its row plus `end_`. By time, it
  /// holds what is later than its row's time plus `begin_`, and no later than that plus `end_`.
  std::int64_t begin_ = 0;
  std::int64_t end_ = 0;
  /// Later rows of the same time are then left out.
  bool ends_at_its_row_ = false;
};

}  // namespace accrue::sums
