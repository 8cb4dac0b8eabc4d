#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

#include "accrue/count/tables.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/row_buffer.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// The part of a table that differs between `nuc` and `bases`.
class Table {
 public:
  virtual ~Table() = default;

  /// Adds the row of one interval. Called on several threads at once, with `out` null; or, if
  /// rows_hold_bases() and a batch has many, in order, with the stream to send long rows to.
  virtual void put_row(const Interval& interval, std::string_view label, const Composition& counts,
                       RowBuffer& rows, std::ostream* out) const = 0;

  [[nodiscard]] virtual bool rows_hold_bases() const { return false; }

  /// Sees each batch in order, on the calling thread, before its rows are written.
  virtual void begin_batch(const IntervalBatch& batch, std::span<const Composition> counts,
                           std::ostream& out) = 0;
};

/// Writes a row for each interval, in order. While some threads make the rows of one batch, another
/// reads the next batch, and the calling thread writes the last.
void stream_table(Table& table, IntervalSource& source, const GenomeData& genome, std::ostream& out,
                  const WarningHandler& on_unanswered, const runtime::Job& job);

}  // namespace accrue::count
