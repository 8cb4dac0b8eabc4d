#include "sums/rolling/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "sums/types.hpp"

namespace accrue::sums {

Groups::Groups(std::span<const std::int64_t> groups) : groups_(groups), starts_(1) {
  for (const std::int64_t group : groups) {
    if (group < 0) continue;
    if (group >= std::ssize(starts_) - 1) {
      if (group >= std::ssize(groups)) {
        throw InputError(fmt::format("the groups of {0} rows must be numbered below {0}, not {1}",
                                     groups.size(), group));
      }
      starts_.resize(group + 2);
    }
    ++starts_[group + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

Range Groups::group_at(std::int64_t row) const {
  const auto end = std::ranges::upper_bound(starts_, row);
  return {end[-1], end[0]};
}

void Groups::sort(const Cells& cells, std::int64_t first, void* sorted) const {
  std::vector<std::int64_t> next = starts_;
  Cells::Scratch scratch;
  for (std::size_t row = 0; row < groups_.size(); row += kChunk) {
    const std::size_t count = std::min(kChunk, groups_.size() - row);
    const void* found = cells.read(first + static_cast<std::int64_t>(row), count, scratch);
    with_type(cells.type(), [&]<class Cell>(Cell) {
      for (std::size_t at = 0; at < count; ++at) {
        if (const std::int64_t group = groups_[row + at]; group >= 0)
          static_cast<Cell*>(sorted)[next[group]++] = static_cast<const Cell*>(found)[at];
      }
    });
  }
}

void Groups::unsort(const double* sorted, double* results) const {
  std::vector<std::int64_t> next = starts_;
  for (const std::int64_t group : groups_)
    *results++ = group < 0 ? std::numeric_limits<double>::quiet_NaN() : sorted[next[group]++];
}

}  // namespace accrue::sums
