#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>

#include "accrue/count/tables.hpp"
#include "count/genome/genome_data.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/row_buffer.hpp"
#include "count/track/track_rows.hpp"
#include "io/files/output_file.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// The part of a table that differs between the commands. Each batch goes through `prepare`,
/// `put_rows` and `begin_batch`, and then its rows are written.
class Table {
 public:
  virtual ~Table() = default;

  /// For both batches in flight, in arrays that double.
  [[nodiscard]] virtual std::uint64_t bytes_per_interval() const = 0;
  /// What it holds that the job does not know of.
  [[nodiscard]] virtual std::uint64_t held_bytes() const { return 0; }
  [[nodiscard]] virtual std::size_t most_intervals() const { return IntervalBatch::kUsualCapacity; }
  [[nodiscard]] virtual bool rows_hold_bases() const { return false; }
  /// See Section::require_unchanged.
  virtual void require_unchanged() const {}

  /// On the calling thread, which may share the work.
  virtual void prepare(const IntervalBatch& /*batch*/) {}

  /// Adds the rows of some of the batch's intervals. Called on several threads at once, with `out`
  /// null; or, if rows_hold_bases() and a batch has many, in order and after `begin_batch`, with
  /// the stream to send long rows to.
  virtual void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals,
                        RowBuffer& rows, std::ostream* out) const = 0;

  /// Sees each batch in order, on the calling thread.
  virtual void begin_batch(const IntervalBatch& batch, std::ostream& out) = 0;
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

/// Writes a row for each interval, in order. While some threads make the rows of one batch, another
/// reads the next batch, and the calling thread writes the last.
void stream_table(Table& table, IntervalSource& source, std::ostream& out, const runtime::Job& job);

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
