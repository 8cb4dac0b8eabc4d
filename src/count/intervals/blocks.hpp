#pragma once

#include <vector>

#include "accrue/count/genome.hpp"
#include "io/table_row.hpp"

namespace accrue::count {

/// Whether a record of BED has a count of blocks, and lists after it.
[[nodiscard]] bool has_blocks(const io::Row& row);

/// Appends them. Returns false, perhaps after some, unless they are as many as is said, in order,
/// and inside `whole`.
[[nodiscard]] bool read_blocks(const io::Row& row, const Region& whole,
                               std::vector<Region>& blocks);

}  // namespace accrue::count
