#include "accrue/sums/windows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/float_mode.hpp"
#include "sums/results.hpp"
#include "sums/shapes.hpp"

namespace accrue::sums {
namespace {

Slide window_along(std::int64_t length, std::int64_t size, Edge edge) {
  if (size < 1) throw InputError(fmt::format("a window's size must be at least 1, not {}", size));
  if (edge == Edge::kWrap) return {length, length, -(size / 2), size, true};
  if (edge == Edge::kValid) return {length, std::max<std::int64_t>(length - size + 1, 0), 0, size};
  // Any longer window holds the whole axis wherever it stands, as this one does.
  size = std::min(size, std::max<std::int64_t>(2 * length - 1, 1));
  return {length, length, -(size / 2), size};
}

}  // namespace

Array window_sums(const View& array, const Shape& sizes, Edge edge, std::optional<Type> result,
                  const Execution& execution) {
  const Cells cells(array);
  const std::size_t axes = array.shape.size();
  if (sizes.size() != 1 && sizes.size() != axes) {
    throw InputError(fmt::format("a window in an array of {0} axes needs 1 or {0} sizes, not {1}",
                                 axes, sizes.size()));
  }
  std::vector<Slide> slides;
  Shape shape;
  Shape window;
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const Slide along =
        slides.emplace_back(window_along(array.shape[axis], sizes[axis % sizes.size()], edge));
    shape.push_back(along.sums);
    window.push_back(along.wraps ? along.size : std::min(along.size, along.length));
  }
  const std::int64_t terms = count_cells(window, "a window");

  const runtime::DefaultFloatMode float_mode;
  runtime::Job job(execution, "summing these windows");
  Array sums = new_array(shape, result_type(array.type, result), job);
  const auto sum_in = [&](const Encoding& encoding) {
    encoding.with_word([&]<class Word>(Word) {
      slide<Word>(&cells, slides, encoding, sink_into<Word>(sums, encoding, job), job);
    });
  };
  // A survey of all the cells would take a third as long as summing them.
  try {
    if (const auto guessed = Encoding::guess(cells, terms, job)) {
      sum_in(*guessed);
      return sums;
    }
  } catch (const WrongGuess&) {  // NOLINT(bugprone-empty-catch): the survey follows.
  }
  sum_in(Encoding(cells, terms, Encoding::Aim::kQuickRounding, job));
  return sums;
}

}  // namespace accrue::sums
