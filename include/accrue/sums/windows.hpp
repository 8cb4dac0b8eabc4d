#pragma once

#include <cstdint>
#include <optional>

#include "accrue/execution.hpp"
#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// What a window does at the edge of the array.
enum class Edge : std::uint8_t {
  kZero,   ///< Cells outside count as 0.
  kWrap,   ///< The array repeats, as often as the window needs.
  kValid,  ///< Only windows wholly inside are summed: an axis of n cells gives n - size + 1, or
           ///< none.
};

/// The sum of the window around each cell. `sizes` has the window's length along each axis, or one
/// length for all. The window of cell i starts at i - size / 2, as in scipy.ndimage; with kValid,
/// at i.
///
/// Sums and `result` are as for Table. Takes O(cells) time for any window, and besides the result
/// only a few rows or planes for each thread. Throws InputError for a size below 1, and LimitError
/// if the result would not fit in memory or a wrapped window has over kMaxCells.
[[nodiscard]] Array window_sums(const View& array, const Shape& sizes, Edge edge = Edge::kZero,
                                std::optional<Type> result = {}, const Execution& execution = {});

}  // namespace accrue::sums
