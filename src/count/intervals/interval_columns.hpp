#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/table_row.hpp"

namespace accrue::count {

/// Where a record keeps what, counting from 0.
struct IntervalColumns {
  std::size_t name = 0;
  std::size_t start = 1;
  std::size_t end = 2;
  std::size_t strand = 5;

  [[nodiscard]] bool start_as_in_bed() const { return name == 0 && start == 1 && end == 2; }
};

/// What the heading of a table of intervals tells.
struct IntervalHeading {
  /// Nothing if `row` is no heading. Unless `by_names`, it is only checked against the records.
  [[nodiscard]] static std::optional<IntervalHeading> of(const io::Row& row, bool by_names);

  /// The number of its columns.
  std::size_t size = 0;
  /// Present if the columns are to be read by their names.
  std::optional<IntervalColumns> columns;
  /// Otherwise, the column that seems to be the start, and why the names will not do.
  std::optional<std::size_t> start;
  std::string shortcoming;
  /// The columns that may hold the interval's length.
  std::vector<std::size_t> lengths;
  /// If these are the columns of a format that counts from 1, its name.
  std::string_view one_based_format;
};

}  // namespace accrue::count
