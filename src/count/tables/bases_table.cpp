#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ostream>
#include <utility>

#include "accrue/count/tables.hpp"
#include "accrue/error.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/tables/plot.hpp"
#include "count/tables/table_stream.hpp"
#include "io/files/output_file.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

using Column = CompositionColumn;

void put_ratio(std::optional<double> ratio, RowBuffer& rows) {
  ratio ? rows.put_ratio(*ratio) : rows.put("NA");
}

void put_value(const Column& column, const Composition& counts, RowBuffer& rows) {
  rows.put('\t');
  column.count != nullptr ? rows.put_number(column.count(counts))
                          : put_ratio(column.ratio(counts), rows);
}

/// The same for the columns from `kFirst` on, with their functions known when compiling.
template <std::size_t kFirst = 0>
[[gnu::flatten]] void put_values(const Composition& counts, RowBuffer& rows) {
  constexpr auto kCount = kCompositionColumns[kFirst].count;
  constexpr auto kRatio = kCompositionColumns[kFirst].ratio;
  rows.put('\t');
  kCompositionColumns[kFirst].count != nullptr ? rows.put_number(kCount(counts))
                                               : put_ratio(kRatio(counts), rows);
  if constexpr (kFirst + 1 < kCompositionColumns.size()) put_values<kFirst + 1>(counts, rows);
}

constexpr auto kColumnNames = [] {
  std::array<std::string_view, kCompositionColumns.size()> names;
  std::ranges::transform(kCompositionColumns, names.begin(), &Column::name);
  return names;
}();

const Column* column_named(std::string_view name, const Column* fallback) {
  return name.empty() ? fallback : &kCompositionColumns.at(column_number(name, kColumnNames));
}

class BasesTable : public GenomeTable {
 public:
  BasesTable(const Genome& genome, const BasesOptions& options, runtime::Job& job)
      : GenomeTable(data_of(genome)),
        reserved_(job.budget()),
        track_(column_named(options.bedgraph, nullptr)),
        plotted_(column_named(options.plot_column,
                              track_ != nullptr ? track_ : column_named("gc", nullptr))) {
    if (options.as_bigwig) {
      // The rows take a share of what memory is left, which the genome is not.
      reserved_.add(std::min(GenomeTable::held_bytes(), job.budget().left() / 8 * 7));
      bigwig_.emplace(rows_for_bigwig(data_of(genome), options.bedgraph, job));
    }
    if (options.plot.empty()) return;
    plot_file_.emplace(options.plot, io::Formats{".svg"}, job.execution());
    plot_.emplace(genome, plotted_->name);
  }

  [[nodiscard]] std::string heading(const IntervalBatch& batch) const override {
    return track_ == nullptr ? heading_of(batch, kColumnNames) : "";
  }

  void prepare(const IntervalBatch& batch) override {
    if (!plot_ && !bigwig_) return;
    for_each_composition(batch, batch.intervals,
                         [&](const Interval& interval, const Composition& found) {
                           const Composition counts = as_read(interval, found);
                           if (plot_ && interval.is_valid)
                             plot_->add(interval.region, plotted_->value(counts));
                           if (bigwig_)
                             bigwig_->add_interval(interval.region, track_value(interval, counts));
                         });
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    if (bigwig_) return;
    for_each_composition(batch, intervals,
                         [&](const Interval& interval, const Composition& counts) {
                           put_row(batch, interval, as_read(interval, counts), rows);
                         });
  }

  void add_values(const IntervalBatch& batch, std::vector<Composition>& values) const {
    for_each_composition(batch, batch.intervals,
                         [&](const Interval& interval, const Composition& counts) {
                           values.push_back(as_read(interval, counts));
                         });
  }

  void finish(std::ostream& out, runtime::Job& job) {
    if (bigwig_) send_bigwig(out, std::move(*bigwig_).finish(), job);
    if (!plot_) return;
    plot_file_->stream() << plot_->svg();
    plot_file_->commit();
  }

 private:
  /// A track has no row for an interval that is empty.
  [[nodiscard]] std::optional<double> track_value(const Interval& interval,
                                                  const Composition& counts) const {
    return interval.is_valid && counts.length() > 0 ? track_->value(counts) : std::nullopt;
  }

  [[nodiscard]] static Composition as_read(const Interval& interval, Composition counts) {
    if (interval.strand == Strand::kReverse) {
      std::swap(counts.a, counts.t);
      std::swap(counts.c, counts.g);
    }
    return counts;
  }

  void put_row(const IntervalBatch& batch, const Interval& interval, const Composition& counts,
               RowBuffer& rows) const {
    if (track_ != nullptr && !track_value(interval, counts)) return;
    put_coordinates(batch, interval, rows);
    if (track_ != nullptr) {
      put_value(*track_, counts, rows);
    } else if (interval.is_valid) {
      put_values(counts, rows);
    } else {
      for (std::size_t i = 0; i < kCompositionColumns.size(); ++i) rows.put("\tNA");
    }
    rows.put('\n');
  }

  runtime::Reservation reserved_;
  const Column* track_;
  const Column* plotted_;
  std::optional<io::OutputFile> plot_file_;
  std::optional<Plot> plot_;
  std::optional<TrackRows> bigwig_;
};

/// The wiggle that HMMcopy's gcCounter prints.
class GcCounterTable : public GenomeTable {
 public:
  GcCounterTable(const GenomeData& genome, std::uint64_t window)
      : GenomeTable(genome), window_(window) {}

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    for_each_composition(
        batch, intervals, [&](const Interval& interval, const Composition& counts) {
          if (interval.region.begin == 0) {
            rows.put(fmt::format("fixedStep chrom={0} start=1 step={1} span={1}\n",
                                 batch.label(interval), window_));
          }
          rows.put_rounded(counts.n + counts.other > 0 ? -1 : counts.gc().value_or(-1));
          rows.put('\n');
        });
  }

 private:
  std::uint64_t window_;
};

}  // namespace

Tabulated<Composition> tabulate_bases(const Genome& genome, const Intervals& intervals,
                                      const Execution& execution) {
  runtime::Job job(execution, "holding this table");
  BasesTable table(genome, {}, job);
  Tabulated<Composition> found;
  found.intervals =
      gather_table(table, intervals, data_of(genome), sizeof(Composition), job,
                   [&](const IntervalBatch& batch) { table.add_values(batch, found.values); });
  return found;
}

void write_bases(const Genome& genome, const Intervals& intervals, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  if (intervals.keep && !options.bedgraph.empty())
    throw InputError("bedGraph has no room for other columns");
  runtime::Job job(execution, "making this table");
  const auto source = open_intervals(intervals, data_of(genome), job,
                                     options.bedgraph.empty() ? Kept::kColumns : Kept::kNothing);
  const runtime::DefaultFloatMode float_mode;
  BasesTable table(genome, options, job);
  stream_table(table, *source, out, job);
  table.finish(out, job);
}

void write_gc_counter(const Genome& genome, std::uint64_t window, std::ostream& out,
                      const Execution& execution) {
  GcCounterTable table(data_of(genome), window);
  runtime::Job job(execution, "making this table");
  stream_table(table, *open_intervals(Windows{window}, data_of(genome), job), out, job);
}

}  // namespace accrue::count
