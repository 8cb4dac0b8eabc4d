#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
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
  /// The count, the sizes and the starts of the blocks, if a heading names them.
  std::optional<std::array<std::size_t, 3>> blocks{};

  [[nodiscard]] bool start_as_in_bed() const { return name == 0 && start == 1 && end == 2; }
};

/// What the heading of a table of intervals tells.
struct IntervalHeading {
  /// Nothing if `row` is no heading. Unless `by_names`, it is only checked against the records.
  [[nodiscard]] static std::optional<IntervalHeading> of(const io::Row& row, bool by_names);

  /// Whether one of `lengths` holds that number in `record`.
  [[nodiscard]] bool states_length(const io::Row& record, std::uint64_t length) const;
  /// What shows that the table counts from 1, or "". The record's end less its start is `length`.
  [[nodiscard]] std::string why_from_one(const io::Row& record, std::uint64_t length) const;
  /// Throws BadRow unless it has `columns`, or puts the start in `usual_start`.
  void require_columns(std::size_t usual_start) const;

  /// The number of its columns.
  std::size_t size = 0;
  /// As io::Row::is_numbered_heading. The records then show the format.
  bool is_numbered = false;
  bool is_comment = false;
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
