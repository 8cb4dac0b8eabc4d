#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "accrue/execution.hpp"
#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// What is found for each window. All but kDeviation are the exact value, rounded once.
enum class Statistic : std::uint8_t {
  kCount,  ///< Of the values that are not NaN.
  kSum,
  kMean,
  kVariance,
  kDeviation,  ///< The square root of that variance.
  kCovariance,
  kCorrelation,  ///< Pearson's. It is NaN where either series is flat.
};

/// Which ends of its interval a window includes.
enum class Closed : std::uint8_t { kRight, kLeft, kBoth, kNeither };

/// The window that reaches back to the start of its series.
inline constexpr std::int64_t kExpanding = std::numeric_limits<std::int64_t>::max();

/// The names and their meanings are those of pandas.
struct RollingOptions {
  /// The second series of a covariance or a correlation, in the shape of the first. A row counts
  /// only if neither of its values is NaN.
  std::optional<View> other{};
  /// A window with fewer values gives NaN; for kCount, one with fewer rows. The default is the
  /// window's length, or 1 if it is a duration or kExpanding.
  std::optional<std::int64_t> min_periods{};
  /// Whether a window lies around its row. Otherwise it ends there.
  bool center = false;
  Closed closed = Closed::kRight;
  /// The time of each row, in any unit, and in order within each group. With these, the window is
  /// a duration in the same unit.
  std::span<const std::int64_t> times{};
  /// The group of each row, as a number below the number of rows. A window holds only rows of its
  /// own group. A row with a negative number has no group, and gives NaN.
  std::span<const std::int64_t> groups{};
  /// A variance or a covariance is divided by the count less this. It is NaN if that is below 1.
  std::int64_t ddof = 1;
  /// Doubles in the shape of the values, to be filled and returned in place of a new array.
  std::optional<Array> out{};
};

/// The `statistic` of the window of each row, as doubles in the shape of `values`. Series run along
/// the last axis. A result depends only on the values in its window. NaN is skipped, and an
/// infinity is a value.
///
/// Takes O(cells) time for any window. Besides the result, each thread holds under a megabyte and
/// less than one window, and groups take a sorted copy of one series and of its results.
///
/// Throws InputError, before any work, for a window below 1, a `min_periods` that is negative or
/// past the window, unequal lengths, times out of order, or an `out` that overlaps an input.
[[nodiscard]] Array rolling(const View& values, std::int64_t window, Statistic statistic,
                            const RollingOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::sums
