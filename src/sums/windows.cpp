#include "accrue/sums/windows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/float_mode.hpp"
#include "sums/results.hpp"
#include "sums/shapes.hpp"
#include "sums/tiles.hpp"

namespace accrue::sums {
namespace {

Slide window_along(std::int64_t length, std::int64_t size, Edge edge) {
  if (size < 1) throw InputError(fmt::format("a window's size must be at least 1, not {}", size));
  if (edge == Edge::kValid) return {length, std::max<std::int64_t>(length - size + 1, 0), 0, size};
  // Any longer window holds the whole axis wherever it stands, as this one does.
  if (edge == Edge::kZero) size = std::min(size, std::max<std::int64_t>(2 * length - 1, 1));
  return {length, length, -(size / 2), size, size == 1 ? Edge::kZero : edge};
}

Type chosen_type(Type cells, Statistic statistic, const WindowOptions& options) {
  const Type usual = statistic == Statistic::kSum ? result_type(cells, {}) : Type::kDouble;
  const Type type = options.result.value_or(options.out ? options.out->type() : usual);
  if (type == Type::kBool) throw InputError("the results must be integers or floats, not bool");
  return type;
}

Array window_statistics(const View& array, const Shape& sizes, Statistic statistic,
                        const WindowOptions& options, const Execution& execution) {
  const Cells cells(array);
  const std::size_t axes = array.shape.size();
  if (sizes.size() != 1 && sizes.size() != axes) {
    throw InputError(fmt::format("a window in an array of {0} axes needs 1 or {0} sizes, not {1}",
                                 axes, sizes.size()));
  }
  if (options.ddof < 0)
    throw InputError(fmt::format("ddof must be at least 0, not {}", options.ddof));
  const bool is_sum = statistic == Statistic::kSum;
  const Edge edge = options.edge.value_or(is_sum ? Edge::kZero : Edge::kReflect);
  std::vector<Slide> slides(axes);
  Shape shape(axes);
  Shape window(axes);
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const std::int64_t size = sizes[axis % sizes.size()];
    slides[axis] = window_along(array.shape[axis], size, edge);
    shape[axis] = slides[axis].sums;
    const bool stays_inside = edge == Edge::kValid || (is_sum && edge == Edge::kZero);
    window[axis] = stays_inside ? std::min(size, array.shape[axis]) : size;
  }
  const WindowStatistic wanted{statistic, count_cells(window, "a window"), options.ddof,
                               options.skip_nan, chosen_type(array.type, statistic, options)};
  if (statistic == Statistic::kVariance && wanted.cells > Encoding::kMostSquares) {
    throw LimitError(fmt::format(
        "a window of {} cells is too large for a variance; the limit is 2^32", wanted.cells));
  }
  if (options.out) require_apart(*options.out, array);

  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "summing these windows");
  Array results = array_for(options.out, shape, wanted.result, job);
  slide_in_tiles(array, cells, slides, wanted, results, job);
  return results;
}

}  // namespace

Array window_sums(const View& array, const Shape& sizes, const WindowOptions& options,
                  const Execution& execution) {
  return window_statistics(array, sizes, Statistic::kSum, options, execution);
}

Array window_means(const View& array, const Shape& sizes, const WindowOptions& options,
                   const Execution& execution) {
  return window_statistics(array, sizes, Statistic::kMean, options, execution);
}

Array window_variances(const View& array, const Shape& sizes, const WindowOptions& options,
                       const Execution& execution) {
  return window_statistics(array, sizes, Statistic::kVariance, options, execution);
}

Array cumsum(const View& array, std::size_t axis, const Execution& execution) {
  const Cells cells(array);
  if (axis >= array.shape.size())
    throw InputError(fmt::format("an array of {} axes has no axis {}", array.shape.size(), axis));
  std::vector<Slide> slides;
  for (const std::int64_t length : array.shape)
    slides.push_back(slides.size() == axis ? Slide::running_totals(length) : Slide{length, length});
  const WindowStatistic wanted{.statistic = Statistic::kSum,
                               .cells = array.shape[axis],
                               .result = result_type(array.type, {})};

  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "taking these running totals");
  // Running totals cannot be cut into tiles, and pairs cost less than many layers do. But rolling
  // windows would skip a NaN.
  constexpr std::int64_t kLongSeries = 4096;
  if (is_float(array.type) && axis + 1 == array.shape.size() && wanted.cells >= kLongSeries) {
    const Encoding encoding(cells, wanted.cells, Encoding::Aim::kQuickRounding, job);
    if (encoding.digits > 2 && encoding.flags == 0)
      return rolling(array, kExpanding, Statistic::kSum, {}, job.execution());
  }
  Array results = new_array(array.shape, wanted.result, job);
  slide_in_tiles(array, cells, slides, wanted, results, job);
  return results;
}

}  // namespace accrue::sums
