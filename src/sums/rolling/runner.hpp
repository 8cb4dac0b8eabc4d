#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "runtime/job.hpp"
#include "sums/rolling/roller.hpp"
#include "sums/rolling/running.hpp"

namespace accrue::sums {

/// One thread's share of the work. It slides running totals along the rows, and hands what those
/// leave in doubt to a Roller. That is slower, but no value outside a window can disturb it.
class Runner {
 public:
  Runner(const Question& question, const Bounding& bounding, double* results, runtime::Job& job);

  /// Takes on `rows` of `series`, which come after all that it was given before.
  void add(const Series& series, Range rows);
  /// Writes the results that are still due.
  void flush();

 private:
  // Each does some rows from `row` on, and returns how many.

  /// For windows of one length, which each move by a row.
  std::int64_t slide(const Series& series, std::int64_t row, std::int64_t most);
  std::int64_t jump(const Series& series, std::int64_t row, std::span<const Range> windows);
  /// Leaves the rows to the Roller.
  std::int64_t rest(const Series& series, std::int64_t row, std::int64_t most);

  /// Moves the totals to `window`, or starts them afresh there if that is due.
  void go_to(const Series& series, Range window);
  Range make(const Series& series, Move move);
  /// Makes a move whose first result is that of `row`, and deals with its doubts.
  void answer(const Series& series, std::int64_t row, const Move& move);
  Roller& roller();

  Question question_;
  const Bounding& bounding_;
  double* results_;
  runtime::Job& job_;
  MoveKernel kernel_;
  std::unique_ptr<Roller> roller_;

  /// The `first` of the series that the totals are of, or -1 if they must start afresh.
  std::int64_t series_ = -1;
  Range window_{};
  Running totals_;
  /// The rows since the totals started.
  std::int64_t age_ = 0;
  /// The rows that are still to be left to the Roller, and how many that was last.
  std::int64_t resting_ = 0;
  std::int64_t last_rest_ = 0;
};

}  // namespace accrue::sums
