#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>

#include "count/intervals/interval_source.hpp"
#include "count/signal/track_rows.hpp"
#include "io/files/output_file.hpp"

namespace accrue::count {

/// Gathers one column of a table, and writes its values as bigWig.
class BigWigColumn {
 public:
  /// Throws InputError if the lengths are not known.
  BigWigColumn(const Reference& reference, runtime::Job& job);

  /// Takes each interval in turn. One with no value gets no row.
  void add(const Interval& interval, std::optional<double> value);
  /// Throws InputError if two rows overlap.
  void write(std::ostream& out) &&;

 private:
  runtime::Job& job_;
  TrackRows rows_;
};

/// Throws InputError for a bigWig of a whole table.
void require_one_column(bool is_bigwig, bool is_one_column);

/// The place of `name` among the `columns`. Throws InputError if it is none of them.
[[nodiscard]] std::size_t column_number(std::string_view name,
                                        std::span<const std::string_view> columns);

}  // namespace accrue::count
