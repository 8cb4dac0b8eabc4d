// The textbook's running totals: add what enters, and subtract what leaves. Each term is cut in two
// at a grid. The high parts add up exactly, and the low parts are so small that their errors seldom
// leave a result in doubt.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "accrue/prefix/range.hpp"
#include "sums/rolling/batch.hpp"

namespace accrue::sums {

/// The most rows that enter, leave or get a result in one Move.
inline constexpr std::int64_t kBlock = 256;

/// The totals of one window.
struct Running {
  /// The truth is within `error` of `high` + `low`.
  struct Sum {
    double high = 0;
    double low = 0;
    double error = 0;
  };

  /// Of all the values of a series that have entered.
  struct Extent {
    /// What they are measured from. It is chosen when the first of them enters.
    double anchor = std::numeric_limits<double>::quiet_NaN();
    /// The greatest of their distances from it, and the least quantum of one.
    double farthest = 0;
    double quantum = std::numeric_limits<double>::infinity();
  };

  /// Whether values that begin close together are measured from one of them.
  bool may_anchor = true;
  /// Whether a later value was too far from it, which leaves every result from then on in doubt.
  bool has_lost_anchor = false;
  double count = 0;
  /// In the order of `factors`.
  std::array<Sum, 5> sums{};
  Both<Extent> extents{};
};

/// Takes the totals `from` one window `to` a later one, by up to kBlock rows at each end.
struct Move {
  Range from;
  Range to;
  /// The values from `from.begin` on, and from `from.end` on.
  Both<const double*> leaving{};
  Both<const double*> entering{};
  /// One for each window on the way, of which `to` is the last.
  std::span<double> results{};
  /// Those windows, or null if each is a row further on.
  const Range* windows = nullptr;
  /// Whether each of them ends a row further on.
  bool ends_evenly = true;
};

/// Makes a move. Returns a range of its results that has all those that are in doubt.
using MoveKernel = Range (*)(const Question& question, const Move& move, Running& totals);

[[nodiscard]] MoveKernel move_kernel(Statistic statistic, const Execution& execution);

}  // namespace accrue::sums
