#pragma once

#include <array>
#include <cstdint>

#include "runtime/buffer.hpp"
#include "runtime/job.hpp"
#include "sums/rolling/series.hpp"

namespace accrue::sums {

/// The totals of long ranges of rows that only move forward. It is the method of a Batch again, on
/// chunks of kSteps rows: those before a pivot are summed backward, and those after it forward.
///
///     origin          pivot        reached
///       |  .  [ .  .  . | .  .  .  . |  )        the range takes part of a chunk at each end
class Cores {
 public:
  Cores(const Question& question, const RollingKernels& kernels, runtime::Job& job)
      : question_(question), kernels_(kernels), job_(job) {}

  /// Makes `rows` the core of `lane`.
  void place(const Series& series, Range rows, std::size_t lane, Batch& batch);

 private:
  using Totals = std::array<double, kMostFields * kMostLanes>;

  void start_from(const Series& series, Range rows);
  /// As `RollingKernels::total`. The last row with values becomes the anchor, if there is none yet.
  void total(const Series& series, Range rows, const double* base, double* totals);
  /// The totals from the start of `chunk` to the pivot, or null if it is the pivot.
  [[nodiscard]] double* suffix(std::int64_t chunk);

  Question question_;
  RollingKernels kernels_;
  runtime::Job& job_;
  /// The `first` of the series that the rest is of.
  std::int64_t series_ = -1;
  std::int64_t origin_ = 0;
  std::int64_t pivot_ = 0;
  std::int64_t reached_ = 0;
  Both<double> anchors_{};
  runtime::Buffer<double> suffixes_;
  Totals prefix_{};
};

}  // namespace accrue::sums
