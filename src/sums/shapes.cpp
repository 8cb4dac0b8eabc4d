#include "sums/shapes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "accrue/error.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::sums {

std::int64_t count_cells(const Shape& shape, std::string_view what) {
  if (shape.empty() || shape.size() > kMaxDimensions) {
    throw InputError(
        fmt::format("{} must have from 1 to {} axes, not {}", what, kMaxDimensions, shape.size()));
  }
  const std::int64_t shortest = std::ranges::min(shape);
  if (shortest < 0) throw InputError(fmt::format("{} cannot have a length of {}", what, shortest));
  // Even beside an empty axis, the others must be safe to multiply.
  std::uint64_t cells = 1;
  for (const std::int64_t length : shape)
    cells = runtime::saturating_product(cells, std::max<std::int64_t>(length, 1));
  if (cells > kMaxCells) {
    throw LimitError(fmt::format("{} of {} is too large; the limit is 2^44 cells", what,
                                 fmt::join(shape, " x ")));
  }
  return shortest == 0 ? 0 : static_cast<std::int64_t>(cells);
}

std::int64_t count_boxes(const Boxes& boxes, const Shape& shape) {
  const std::size_t axes = shape.size();
  if (boxes.begins.size() != boxes.ends.size() || boxes.begins.size() % axes != 0) {
    throw InputError(
        fmt::format("each box needs {0} begins and {0} ends, but there are {1} and {2} in all",
                    axes, boxes.begins.size(), boxes.ends.size()));
  }
  const std::size_t count = boxes.begins.size() / axes;
  for (std::size_t box = 0; box < count; ++box) {
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const Range range{boxes.begins[box * axes + axis], boxes.ends[box * axes + axis]};
      if (!is_inside(range, shape[axis]))
        refuse_range(fmt::format("box {}", box), axis, range, shape[axis]);
    }
  }
  return count_cells({static_cast<std::int64_t>(count)}, "a batch");
}

void refuse_range(std::string_view box, std::size_t axis, Range range, std::int64_t length) {
  throw InputError(fmt::format(
      "{} runs from {} to {} along axis {}, which {}", box, range.begin, range.end, axis,
      range.begin > range.end ? "is reversed" : fmt::format("is not inside 0 to {}", length)));
}

std::vector<std::int64_t> steps_of(const Shape& shape) {
  std::vector<std::int64_t> steps(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis-- > 1;) steps[axis - 1] = steps[axis] * shape[axis];
  return steps;
}

}  // namespace accrue::sums
