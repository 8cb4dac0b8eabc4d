#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/job.hpp"
#include "sums/rolling/bounding.hpp"
#include "sums/rolling/cores.hpp"
#include "sums/rolling/exact_window.hpp"

namespace accrue::sums {

/// Deals stretches of rows to the lanes of a Batch, runs the batch when it is full, and settles
/// what that leaves in doubt. It is too large for a stack.
class Roller {
 public:
  Roller(const Question& question, const Bounding& bounding, double* results, runtime::Job& job);

  /// Takes on `rows` of `series`, which come after all that it was given before.
  void add(const Series& series, Range rows);
  /// Writes the results that are still due.
  void flush();

 private:
  /// Values are copied to a lane this many at a time, so its rows have that much to spare.
  static constexpr std::int64_t kCopied = 4;
  using Room = std::array<double, kSteps + 2 * kCopied>;

  /// What a lane is working on.
  struct Stretch {
    Series series;
    Range rows;
    /// Whether each step is a row. Otherwise `step_of` tells, and the results go to `results`.
    bool is_even;
    std::array<std::uint16_t, kSteps> step_of;
    Both<Room> leaving;
    Both<Room> entering;
    Room results;
  };

  // Each deals one stretch that starts at `row`, and returns its number of rows.

  /// For windows of one length, which each move by a row.
  std::int64_t deal_even(const Series& series, std::int64_t row, std::int64_t most);
  /// For any `windows`. One that moves by several rows takes several steps.
  template <std::size_t kSeries>
  std::int64_t deal_uneven(const Series& series, std::int64_t row, std::span<const Range> windows);

  void finish_dealing(const Series& series, Range rows, Range core, bool is_even);
  void collect(std::size_t lane, bool has_doubts);

  Question question_;
  const Bounding& bounding_;
  double* results_;
  RollingKernels kernels_;
  Cores cores_;
  ExactWindow exact_;
  std::size_t dealt_ = 0;
  std::array<Stretch, kMostLanes> stretches_;
  Batch batch_;
};

}  // namespace accrue::sums
