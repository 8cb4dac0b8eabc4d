#include "sums/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "sums/shapes.hpp"
#include "sums/types.hpp"

namespace accrue::sums {

std::vector<std::int64_t> strides_of(const View& view) {
  if (count_cells(view.shape) > 0 && view.data == nullptr)
    throw InputError("the array has no data");
  if (view.strides.size() == view.shape.size()) return view.strides;
  if (!view.strides.empty()) {
    throw InputError(fmt::format("an array of {} axes cannot have {} strides", view.shape.size(),
                                 view.strides.size()));
  }
  std::vector<std::int64_t> strides = steps_of(view.shape);
  for (std::int64_t& stride : strides) stride *= static_cast<std::int64_t>(size_of(view.type));
  return strides;
}

void require_apart(const Array& out, const View& input) {
  if (out.size() == 0 || count_cells(input.shape) == 0) return;
  const std::vector<std::int64_t> strides = strides_of(input);
  auto begin = reinterpret_cast<std::uintptr_t>(input.data);
  std::uintptr_t end = begin + size_of(input.type);
  for (std::size_t axis = 0; axis < strides.size(); ++axis)
    (strides[axis] < 0 ? begin : end) += strides[axis] * (input.shape[axis] - 1);
  const auto first = reinterpret_cast<std::uintptr_t>(out.data());
  if (first < end && begin < first + out.size() * size_of(out.type()))
    throw InputError("out overlaps the input, whose values are still needed as it is written");
}

Cells::Cells(const View& view)
    : data_(static_cast<const std::byte*>(view.data)),
      type_(view.type),
      cell_bytes_(static_cast<std::int64_t>(size_of(view.type))),
      size_(count_cells(view.shape)) {
  const std::vector<std::int64_t> strides = strides_of(view);
  for (std::size_t axis = strides.size(); axis-- > 0;) {
    if (view.shape[axis] <= 1) continue;
    if (!axes_.empty() && strides[axis] == axes_.back().stride * axes_.back().length) {
      axes_.back().length *= view.shape[axis];
    } else {
      axes_.push_back({view.shape[axis], strides[axis]});
    }
  }
  if (axes_.empty()) axes_.push_back({1, cell_bytes_});
}

const void* Cells::read(std::int64_t first, std::size_t count, Scratch& scratch) const {
  const std::int64_t length = axes_.front().length;
  const std::int64_t stride = axes_.front().stride;
  auto left = static_cast<std::int64_t>(count);
  const std::byte* from = address_of(first);
  const bool is_aligned = (reinterpret_cast<std::uintptr_t>(from) & (cell_bytes_ - 1)) == 0;
  if (stride == cell_bytes_ && is_aligned && (axes_.size() == 1 || first % length + left <= length))
    return from;

  auto* to = reinterpret_cast<std::byte*>(scratch.data());
  for (std::int64_t run = length - first % length; left > 0;
       left -= run, first += run, run = length) {
    run = std::min(run, left);
    from = address_of(first);
    with_type(type_, [=](auto cell) {
      if (stride == sizeof cell) return void(std::memcpy(to, from, run * sizeof cell));
      for (std::int64_t at = 0; at < run; ++at)
        std::memcpy(to + at * sizeof cell, from + at * stride, sizeof cell);
    });
    to += run * cell_bytes_;
  }
  return scratch.data();
}

const std::byte* Cells::address_of(std::int64_t cell) const {
  std::int64_t offset = 0;
  for (std::size_t axis = 0; axis + 1 < axes_.size(); cell /= axes_[axis++].length) {
    offset += cell % axes_[axis].length * axes_[axis].stride;
  }
  return data_ + offset + cell * axes_.back().stride;
}

}  // namespace accrue::sums
