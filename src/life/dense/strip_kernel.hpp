#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "accrue/execution.hpp"
#include "life/dense/layout.hpp"
#include "life/dense/slide_plan.hpp"

namespace accrue::life {

/// Four rows of an `Edge`, as distances in words.
struct EdgeRows {
  std::array<std::int64_t, 4> entering;
  std::array<std::int64_t, 4> leaving;
};

/// Some columns of a dense board, from the top of the patches to the bottom.
struct Strip {
  const SlidePlan& plan;
  const Layout& layout;
  std::span<const EdgeRows> rightward;
  std::span<const EdgeRows> downward;
  /// The top-left vector of this generation, whose halo is filled, and of the next.
  const Word* cells;
  Word* next;
  std::int64_t width;
  /// Room for the column counters: `width` plus its own width of them for each tall rectangle.
  Word* columns;
  /// If set, it is called with each row's index as soon as the row is judged.
  std::function<void(std::int64_t)> after_row;
};

/// The vector code of the dense board, for one SIMD target.
struct StripKernel {
  /// The words in a vector.
  int lanes;
  /// Marks in `next` the cells that are born or survive.
  void (*judge)(const Strip& strip);
  /// Applies `copies` to the `width` columns from `first`.
  void (*copy_rows)(std::span<const RowCopy> copies, Word* first, std::int64_t width);
  /// In each lane of 64 vectors, swaps bit i of word j with bit j of word i.
  void (*transpose)(Word* vectors);
};

[[nodiscard]] StripKernel strip_kernel(int digits, const Execution& execution);

}  // namespace accrue::life
