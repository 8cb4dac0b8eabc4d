#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/genome/genome_data.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/row_buffer.hpp"
#include "count/track/bigwig.hpp"
#include "count/track/track_rows.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// The part of a table that differs between the commands. Each batch goes through `prepare` and
/// `put_rows`, and then its rows are written.
class Table {
 public:
  virtual ~Table() = default;

  /// For both batches in flight, in arrays that double.
  [[nodiscard]] virtual std::uint64_t bytes_per_interval() const = 0;
  /// What it holds that the job does not know of.
  [[nodiscard]] virtual std::uint64_t held_bytes() const { return 0; }
  [[nodiscard]] virtual std::size_t most_intervals() const { return IntervalBatch::kUsualCapacity; }
  [[nodiscard]] virtual Kept kept() const { return Kept::kColumns; }
  [[nodiscard]] virtual bool rows_hold_bases() const { return false; }
  /// See Section::require_unchanged.
  virtual void require_unchanged() const {}

  /// Sees each batch in order, on the calling thread, which may share the work.
  virtual void prepare(const IntervalBatch& /*batch*/) {}

  /// Adds the rows of some of the batch's intervals. Called on several threads at once, with `out`
  /// null; or, if rows_hold_bases() and a batch has many, in order and after the heading, with
  /// the stream to send long rows to.
  virtual void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals,
                        RowBuffer& rows, std::ostream* out) const = 0;

  /// Is asked with each batch until it is not empty.
  [[nodiscard]] virtual std::string heading(const IntervalBatch& /*batch*/) const { return ""; }
};

/// A table of what a genome, which must outlive it, holds.
class GenomeTable : public Table {
 public:
  explicit GenomeTable(const GenomeData& genome) : genome_(genome) {}

  [[nodiscard]] std::uint64_t bytes_per_interval() const override {
    return rows_hold_bases() ? 8192 : 2048;
  }
  [[nodiscard]] std::uint64_t held_bytes() const override {
    return genome_.bases.private_bytes() + genome_.sequences.private_bytes();
  }
  void require_unchanged() const override { genome_.require_unchanged(); }

 protected:
  [[nodiscard]] const GenomeData& genome() const { return genome_; }

  /// Calls `visit` with each interval and the composition of its pieces.
  void for_each_composition(const IntervalBatch& batch, std::span<const Interval> intervals,
                            const auto& visit) const {
    std::array<Composition, kComposedAtOnce> counts;
    while (!intervals.empty()) {
      const auto some = intervals.first(std::min(intervals.size(), counts.size()));
      intervals = intervals.subspan(some.size());
      compose(batch, some, counts);
      for (std::size_t at = 0; at < some.size(); ++at) visit(some[at], counts[at]);
    }
  }

 private:
  static constexpr std::size_t kComposedAtOnce = 512;

  void compose(const IntervalBatch& batch, std::span<const Interval> intervals,
               std::span<Composition> counts) const;

  const GenomeData& genome_;
};

/// Starts a row with the sequence, the start, the end, and any columns that are kept.
inline void put_coordinates(const IntervalBatch& batch, const Interval& interval, RowBuffer& rows) {
  rows.put(batch.label(interval));
  rows.put_fields({interval.region.begin});
  interval.has_end ? rows.put_fields({interval.region.end}) : rows.put("\tNA");
  if (interval.kept_size > 0) rows.put(batch.kept(interval));
}

/// The heading of such rows, whose other columns have those names.
[[nodiscard]] std::string heading_of(const IntervalBatch& batch, const auto& names) {
  return fmt::format("#chrom\tstart\tend{}\t{}\n", batch.kept_heading, fmt::join(names, "\t"));
}

/// Writes a row for each interval, in order. While some threads make the rows of one batch, another
/// reads the next batch, and the calling thread writes the last.
void stream_table(Table& table, IntervalSource& source, std::ostream& out, const runtime::Job& job);

/// Lists the intervals, and has `take` add the values of each batch once `table` has prepared it.
/// Those of one interval take `value_bytes`.
[[nodiscard]] std::vector<RowInterval> gather_table(
    Table& table, const Intervals& intervals, const Reference& reference, std::uint64_t value_bytes,
    runtime::Job& job, const std::function<void(const IntervalBatch&)>& take);

/// Gathers the values of one column, for `send_bigwig`. Throws InputError if there is no column, or
/// the lengths are not known.
[[nodiscard]] TrackRows rows_for_bigwig(const Reference& reference, std::string_view column,
                                        runtime::Job& job);

/// The place of `name` among the `columns`. Throws InputError if it is none of them.
[[nodiscard]] std::size_t column_number(std::string_view name,
                                        std::span<const std::string_view> columns);

}  // namespace accrue::count
