// Where the terms of a block are cut, and how far its results can be trusted.
// docs/internals/sums.md derives the bounds.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "sums/rolling/running.hpp"

namespace accrue::sums {

/// The counts on which a block's errors depend.
struct BlockCounts {
  double rows;
  /// The rows that one lane adds up.
  double steps;
  /// The most terms of either sign in a running total within the block.
  double terms;
  /// The most values in any window on the way.
  double longest;
};

/// One grid for each sum, in the order of `factors`.
template <std::size_t kSeries, std::size_t kProducts>
class Grids {
 public:
  /// Cuts the sums of `totals` at their grids too, and adds to their errors what the block may
  /// lose. Its extents must take in the block already.
  void choose(const BlockCounts& counts, Running& totals) {
    std::array<double, kSums> sizes;
    for (std::size_t at = 0; at < kSums; ++at) {
      const auto [x, y] = factors(kSeries, at);
      const auto& extents = totals.extents;
      const double term = extents[x].farthest * (at < kSeries ? 1 : extents[y].farthest);
      const double quantum = extents[x].quantum * (at < kSeries ? 1 : extents[y].quantum);
      Running::Sum& sum = totals.sums[at];
      const double room = 4 * std::abs(sum.high) + 2 * (counts.terms + 2) * term + 0x1p-800;
      const auto power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(room) >> 52 << 52);
      // What one addition can lose, of low parts that have up to `most` terms of either sign.
      const auto loss = [&](double most) {
        return (3 * std::min(most, counts.terms) + 8) * 0x1p-106 * power;
      };
      if (!(loss(counts.rows) < quantum))
        sum.error += counts.rows * loss(counts.steps) + 24 * loss(counts.rows);

      sizes[at] = 2 * sum.error +
                  std::min(std::abs(sum.high) + 2 * counts.terms * term, counts.longest * term);
      double doubt = sum.error + 0x1p-99 * sizes[at];
      if (at >= kSeries) {
        doubt = counts.longest * (doubt + 4 * loss(counts.longest)) +
                totals.sums[x].error * sizes[y] +
                (totals.sums[y].error + 0x1p-99 * sizes[y]) * sizes[x];
      }
      doubts_[at] = doubt < quantum ? 0 : doubt;

      shifters_[at] = 1.5 * power;
      const double high = sum.high + shifters_[at] - shifters_[at];
      sum.low += sum.high - high;
      sum.high = high;
    }
  }

  /// Adding this rounds a term to the grid.
  [[nodiscard]] double shifter(std::size_t at) const { return shifters_[at]; }
  /// The most error in any window's sum of values, or in the comoment of its products.
  [[nodiscard]] double doubt(std::size_t at) const { return doubts_[at]; }

 private:
  static constexpr std::size_t kSums = kSeries + kProducts;

  std::array<double, kSums> shifters_;
  std::array<double, kSums> doubts_;
};

}  // namespace accrue::sums
