// Each lane of a vector takes a stretch of windows. At every step it gives the result of its
// window, and then one value may leave and one may enter. NaN stands for none.
//
//     step        0   1   2 | 3   4   5        A piece lasts until all that its first window
//     leaving     a   b   c | d   e   f        held has left. A window is then the values that
//     entering    d   e   f | g   h   i        have yet to leave in the piece, summed backward,
//     window     abc bcd cde|def efg fgh       and those that have entered, summed forward.
//
// So nothing is subtracted, and no value outlives its windows. What the last piece still holds when
// the stretch ends is its core, whose totals are given.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "accrue/execution.hpp"
#include "accrue/sums/rolling.hpp"

namespace accrue::sums {

inline constexpr std::size_t kSteps = 256;
inline constexpr std::size_t kMostLanes = 8;
/// The doubles in the totals of a correlation.
inline constexpr std::size_t kMostFields = 18;

/// One for each series. The second is unused if there is only one.
template <class T>
using Both = std::array<T, 2>;

/// The sums are those of x, y, xy, xx and yy, as far as there are any. With one series, y is x.
/// This gives the two series of sum number `at`. For a sum of values, both are its own.
constexpr Both<std::size_t> factors(std::size_t series, std::size_t at) {
  if (at < series) return {at, at};
  if (at == series) return {0, series - 1};
  return {at - series - 1, at - series - 1};
}

struct Question {
  Statistic statistic;
  std::int64_t min_periods;
  std::int64_t ddof;

  [[nodiscard]] std::size_t series() const { return statistic >= Statistic::kCovariance ? 2 : 1; }
  [[nodiscard]] bool is_of_products() const { return statistic >= Statistic::kVariance; }
  /// A window with fewer values gives NaN.
  [[nodiscard]] std::int64_t least_count() const {
    if (statistic == Statistic::kCount) return 0;
    const std::int64_t least = statistic == Statistic::kSum           ? 0
                               : statistic == Statistic::kMean        ? 1
                               : statistic == Statistic::kCorrelation ? 2
                                                                      : ddof + 1;
    return least > min_periods ? least : min_periods;
  }
};

struct Lane {
  std::size_t steps = 0;
  Both<const double*> leaving{};
  Both<const double*> entering{};
  double* results = nullptr;
};

struct Batch {
  /// A bit for each lane.
  using Lanes = std::uint8_t;
  using Row = std::array<double, kMostLanes>;

  std::array<Lane, kMostLanes> lanes{};
  /// The most rows in any window.
  std::int64_t longest = 0;
  /// At each step, the lanes in which a piece starts. Highway may read a word at the last.
  std::array<Lanes, kSteps + 8> starts{};

  Lanes with_core = 0;
  std::array<Row, kMostFields> cores{};
  /// The value of each series from which a core's totals are measured, or NaN if it has none.
  Both<Row> anchors{};

  /// At each step, the lanes whose results must be found the sure way.
  std::array<Lanes, kSteps> doubts{};

  /// The kernel's own: the values and results step by step, the anchors, and the backward totals.
  alignas(64) std::array<double, kSteps * kMostLanes * (7 + kMostFields)> scratch;
};

struct RollingKernels {
  std::size_t lanes;
  /// The doubles in a set of totals, which are spread over the lanes until they are placed.
  std::size_t totals_size;
  /// Sets `totals` to those of up to kSteps `values`, plus `base` unless that is null.
  void (*total)(Both<const double*> values, std::size_t count, Both<double> anchors,
                const double* base, double* totals);
  /// Makes the sum of two sets of totals the core of `lane`.
  void (*place)(const double* first, const double* second, std::size_t lane, Batch& batch);
  /// Writes the results of every lane. Returns whether it has noted any doubts.
  bool (*roll)(const Question& question, Batch& batch);
};

[[nodiscard]] RollingKernels rolling_kernels(Statistic statistic, const Execution& execution);

}  // namespace accrue::sums
