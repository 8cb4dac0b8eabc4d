#pragma once

// Sums of an array the slow way: visit every cell, and add it to an exact total.

#include <cstdint>
#include <cstring>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

#include "accrue/sums/array.hpp"
#include "naive/exact_sum.hpp"

namespace accrue::naive {

using Index = std::vector<std::int64_t>;

/// Visits the indexes from `begin` up to `end`, row by row.
inline void for_each_index(const Index& begin, const Index& end,
                           const std::function<void(const Index&)>& visit) {
  for (std::size_t axis = 0; axis < begin.size(); ++axis) {
    if (begin[axis] >= end[axis]) return;
  }
  for (Index at = begin;;) {
    visit(at);
    std::size_t axis = at.size();
    for (; axis > 0 && ++at[axis - 1] == end[axis - 1]; --axis) at[axis - 1] = begin[axis - 1];
    if (axis == 0) return;
  }
}

/// Calls `visit` with a zero of the type that is numbered so in sums::Type.
template <class Visit>
void with_cell_type(sums::Type type, const Visit& visit) {
  const auto try_each = [&](auto... zeros) {
    ((sums::type_of<decltype(zeros)>() == type ? visit(zeros) : void()), ...);
  };
  try_each(false, std::int8_t{}, std::uint8_t{}, std::int16_t{}, std::uint16_t{}, std::int32_t{},
           std::uint32_t{}, std::int64_t{}, std::uint64_t{}, 0.0F, 0.0);
}

/// Hard values, in memory that is laid out at random: axes in any order, reversed, with gaps,
/// repeated, or unaligned.
class RandomArray {
 public:
  RandomArray(runtime::Random& random, sums::Type type, const Index& shape) {
    with_cell_type(type, [&]<class T>(T) {
      const std::int64_t start = lay_out(random, shape, sizeof(T));
      view_.data = bytes_.data() + start;
      view_.type = type;
      HardValues<T> values(random);
      for_each_index(Index(shape.size()), shape, [&](const Index& at) {
        const T value = values.next();
        std::memcpy(bytes_.data() + start + offset(at), &value, sizeof value);
      });
    });
  }
  RandomArray(const RandomArray&) = delete;
  RandomArray& operator=(const RandomArray&) = delete;
  ~RandomArray() = default;

  [[nodiscard]] const sums::View& view() const { return view_; }

  void add_cell(const Index& at, ExactSum& sum) const {
    with_cell_type(view_.type, [&](auto value) {
      std::memcpy(&value, static_cast<const char*>(view_.data) + offset(at), sizeof value);
      sum.add(value);
    });
  }

  /// Adds the cells of a box. Those outside the array are passed over, unless it `wraps`.
  void add_box(const Index& begin, const Index& end, bool wraps, ExactSum& sum) const {
    Index cell(begin.size());
    for_each_index(begin, end, [&](const Index& at) {
      for (std::size_t axis = 0; axis < at.size(); ++axis) {
        const std::int64_t length = view_.shape[axis];
        cell[axis] = (at[axis] % length + length) % length;
        if (cell[axis] != at[axis] && !wraps) return;
      }
      add_cell(cell, sum);
    });
  }

 private:
  /// Returns where the first cell lies.
  std::int64_t lay_out(runtime::Random& random, const Index& shape, std::int64_t stride) {
    const bool is_plain = random.below(2) == 0;
    std::vector<std::size_t> order(shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    for (std::size_t at = 0; at < order.size() && !is_plain; ++at)
      std::swap(order[at], order[random.below(at + 1)]);
    view_.shape = shape;
    view_.strides.resize(shape.size());
    std::int64_t start = is_plain ? 0 : random.between(0, 1);
    for (const std::size_t axis : order) {
      const std::uint64_t twist = is_plain ? 9 : random.below(8);
      if (twist == 0) stride = 2 * stride + random.between(0, 1);
      const std::int64_t length = std::max<std::int64_t>(shape[axis], 1);
      view_.strides[axis] = twist == 1 ? 0 : twist == 2 ? -stride : stride;
      if (twist == 2) start += (length - 1) * stride;
      stride *= length;
    }
    bytes_.resize(stride + 1);
    return start;
  }

  [[nodiscard]] std::int64_t offset(const Index& at) const {
    return std::inner_product(at.begin(), at.end(), view_.strides.begin(), std::int64_t{0});
  }

  std::vector<char> bytes_;
  sums::View view_;
};

}  // namespace accrue::naive
