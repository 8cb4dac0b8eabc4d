#pragma once

#include <cstddef>
#include <cstdint>

#include "accrue/prefix/range.hpp"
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

}  // namespace accrue::sums
