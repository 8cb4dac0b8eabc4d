// The checks of shapes and boxes that come before any work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "accrue/prefix/range.hpp"
#include "accrue/sums/boxes.hpp"

namespace accrue::sums {

/// The cells of `shape`, which messages call `what`. Throws as a function that is given a View
/// does.
[[nodiscard]] std::int64_t count_cells(const Shape& shape, std::string_view what = "an array");

/// The number of `boxes`. Throws as a function that is given them does.
[[nodiscard]] std::int64_t count_boxes(const Boxes& boxes, const Shape& shape);

[[nodiscard]] constexpr bool is_inside(Range range, std::int64_t length) {
  return range.begin >= 0 && range.begin <= range.end && range.end <= length;
}

/// Throws InputError that says why the range of `box` along `axis` is not inside it.
[[noreturn]] void refuse_range(std::string_view box, std::size_t axis, Range range,
                               std::int64_t length);

/// How many cells apart the neighbours along each axis are, in an array that lies row by row.
[[nodiscard]] std::vector<std::int64_t> steps_of(const Shape& shape);

}  // namespace accrue::sums
