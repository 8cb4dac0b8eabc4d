#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "accrue/execution.hpp"
#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// What a window does at the edge of the array.
enum class Edge : std::uint8_t {
  kZero,     ///< 0 0 | a b c | 0 0
  kWrap,     ///< b c | a b c | a b
  kValid,    ///< Only windows wholly inside: an axis of n cells gives n - size + 1, or none.
  kReflect,  ///< b a | a b c | c b
  kMirror,   ///< c b | a b c | b a
  kNearest,  ///< a a | a b c | c c
};

struct WindowOptions {
  /// The default is kZero for sums, and kReflect for means and variances.
  std::optional<Edge> edge{};
  /// Any type but bool, to which the exact value is rounded once, with ties going to even. The
  /// default is the type of `out`, or else int64 for sums of integers, or else double. A value that
  /// an integer type cannot hold, NaN included, is a LimitError with Cause::kSumOverflow.
  std::optional<Type> result{};
  /// Whether a cell that is NaN is left out of its windows. Otherwise it makes them NaN.
  bool skip_nan = false;
  /// A variance is divided by the count less this. It is NaN if that is below 1.
  std::int64_t ddof = 0;
  /// An array of the result's shape and type, to be filled and returned in place of a new one.
  std::optional<Array> out{};
};

/// The sum of the window around each cell. `sizes` has the window's length along each axis, or one
/// length for all; a length of 1 leaves its axis alone. The window of cell i starts at
/// i - size / 2, as in scipy.ndimage; with kValid, at i. Infinities sum as in a Table.
///
/// Takes O(cells) time for any window, and besides the result only a few rows or planes for each
/// thread. Throws InputError for a size below 1 or an `out` that overlaps the array, and LimitError
/// if the result would not fit in memory or a window has over kMaxCells.
[[nodiscard]] Array window_sums(const View& array, const Shape& sizes, const WindowOptions& options,
                                const Execution& execution = {});

[[nodiscard]] inline Array window_sums(const View& array, const Shape& sizes,
                                       Edge edge = Edge::kZero, std::optional<Type> result = {},
                                       const Execution& execution = {}) {
  return window_sums(array, sizes, {.edge = edge, .result = result}, execution);
}

/// The mean of each window, as `window_sums` places them. The zeros of kZero count as cells.
[[nodiscard]] Array window_means(const View& array, const Shape& sizes,
                                 const WindowOptions& options = {},
                                 const Execution& execution = {});

/// The variance of each window likewise, which is NaN if the window holds an infinity. A window may
/// have up to 2^32 cells.
[[nodiscard]] Array window_variances(const View& array, const Shape& sizes,
                                     const WindowOptions& options = {},
                                     const Execution& execution = {});

/// The sum of each cell and all before it along `axis`, as int64 or double. O(cells). Sums and
/// errors are as for `window_sums`, and an axis that the array lacks is an InputError.
[[nodiscard]] Array cumsum(const View& array, std::size_t axis = 0,
                           const Execution& execution = {});

}  // namespace accrue::sums
