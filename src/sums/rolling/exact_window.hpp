#pragma once

#include <array>
#include <cstdint>

#include "runtime/job.hpp"
#include "sums/exact.hpp"
#include "sums/rolling/series.hpp"

namespace accrue::sums {

/// The exact totals of one window, which moves only when it is asked for a result. It moves
/// forward, so over a whole series each row enters and leaves at most once.
class ExactWindow {
 public:
  ExactWindow(const Question& question, const runtime::Job& job) : question_(question), job_(job) {}

  /// The statistic of `rows`, which hold enough values for it.
  [[nodiscard]] double result(const Series& series, Range rows);

 private:
  void move_to(const Series& series, Range rows);
  void add(const Series& series, Range rows, bool negates);
  void add_row(Term x, Term y, bool negates);
  /// As `Totals::comoment`.
  void find_comoment(Exact& products, Exact& x, Exact& y, Exact& comoment) const;

  Question question_;
  const runtime::Job& job_;
  /// The `first` of the series that `rows_` are of.
  std::int64_t series_ = -1;
  Range rows_{};
  std::int64_t count_ = 0;
  /// The rows that have an infinity, by its sign.
  std::int64_t rises_ = 0;
  std::int64_t falls_ = 0;
  Exact x_, y_, xy_, xx_, yy_;
};

}  // namespace accrue::sums
