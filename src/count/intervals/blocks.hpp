#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "count/intervals/interval_columns.hpp"

namespace accrue::count {

/// The last three fields of BED12, as they were typed.
struct BlockLists {
  /// Nothing if the record has no blocks, as in a wide table whose columns hold other things.
  [[nodiscard]] static std::optional<BlockLists> of(const io::Row& row,
                                                    const IntervalColumns& columns);

  /// The number that stands where BED12 counts its blocks, or 0.
  [[nodiscard]] static std::uint64_t count_in(const io::Row& row, const IntervalColumns& columns);

  /// Appends the blocks. Returns false, perhaps after some, unless they are as many as is said, in
  /// order, and inside `whole`.
  [[nodiscard]] bool append_to(std::vector<Region>& blocks, const Region& whole) const;

  std::uint64_t count;
  std::string_view sizes;
  std::string_view starts;
};

}  // namespace accrue::count
