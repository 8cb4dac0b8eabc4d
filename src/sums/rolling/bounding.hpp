#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "accrue/sums/rolling.hpp"
#include "sums/rolling/series.hpp"

namespace accrue::sums {

/// Which rows each window holds. Neither end of a window ever moves back.
class Bounding {
 public:
  Bounding(std::int64_t window, const RollingOptions& options, const Execution& execution);

  /// Of a window by count, as if the series had no ends. It is shortened only where that changes
  /// nothing.
  [[nodiscard]] Range unclamped(const Series& series, std::int64_t row) const {
    return {row + std::max(begin_, -series.length), row + std::min(end_, series.length)};
  }

  [[nodiscard]] bool ends_at_its_row() const { return ends_at_its_row_; }

  /// O(log rows) for a duration.
  [[nodiscard]] Range window_of(const Series& series, std::int64_t row) const;

  /// Those of the rows from `row` on, in a time that is linear in the rows that they pass.
  void windows_from(const Series& series, std::int64_t row, std::span<Range> windows) const;

 private:
  using Follow = std::size_t (*)(const Series&, std::int64_t row, std::int64_t shift,
                                 std::int64_t Range::* end, std::int64_t from,
                                 std::span<Range> windows);

  /// By count, a window runs from its row plus `begin_` up to its row plus `end_`. By time, it
  /// holds what is later than its row's time plus `begin_`, and no later than that plus `end_`.
  std::int64_t begin_ = 0;
  std::int64_t end_ = 0;
  /// Later rows of the same time are then left out.
  bool ends_at_its_row_ = false;
  Follow follow_;
};

}  // namespace accrue::sums
