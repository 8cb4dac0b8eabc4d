#pragma once

#include <cstdint>

#include "accrue/sums/rolling.hpp"
#include "runtime/job.hpp"
#include "sums/encoding.hpp"
#include "sums/slide.hpp"

namespace accrue::sums {

/// What to make of the sums of each window of an array.
struct WindowStatistic {
  /// A sum, a mean or a variance.
  Statistic statistic;
  /// In a window, NaN included.
  std::int64_t cells;
  std::int64_t ddof = 0;
  bool skips_nan = false;
  Type result;

  /// Whether the results are sums of the types that a Table gives.
  [[nodiscard]] bool is_plain_sum(Type cell_type) const {
    return statistic == Statistic::kSum &&
           (is_float(cell_type) ? result == Type::kDouble : result != Type::kFloat);
  }

  [[nodiscard]] Encoding::Aim aim(Type cell_type) const {
    if (statistic == Statistic::kVariance) return Encoding::Aim::kSquares;
    return is_plain_sum(cell_type) ? Encoding::Aim::kQuickRounding : Encoding::Aim::kQuotients;
  }
};

/// Writes the results from `out` on. `wanted` and `encoding` must outlive the sink.
template <class Word>
[[nodiscard]] Sink<Word> statistic_sink(const WindowStatistic& wanted, const Encoding& encoding,
                                        void* out, const runtime::Job& job);

}  // namespace accrue::sums
