#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "accrue/execution.hpp"
#include "accrue/sums/array.hpp"

namespace accrue::sums {

/// Many boxes in an array of d axes. Along axis a, box i runs from `begins[i * d + a]` up to, but
/// not including, `ends[i * d + a]`. A function that is given boxes throws InputError, before any
/// work, if one is reversed or is not inside the array.
struct Boxes {
  std::span<const std::int64_t> begins{};
  std::span<const std::int64_t> ends{};
};

/// An array of `shape` whose every cell is the sum of the values of the boxes that hold it.
/// `values` has one axis, with a value for each box. `result` is as for Table. Takes O(2^d boxes +
/// cells) time, and the memory of a Table besides the result.
[[nodiscard]] Array add_boxes(const Shape& shape, const Boxes& boxes, const View& values,
                              std::optional<Type> result = {}, const Execution& execution = {});

}  // namespace accrue::sums
