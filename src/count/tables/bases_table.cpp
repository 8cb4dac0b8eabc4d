#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <ostream>
#include <utility>

#include "accrue/count/tables.hpp"
#include "accrue/error.hpp"
#include "count/intervals/chosen_intervals.hpp"
#include "count/tables/plot.hpp"
#include "count/tables/table_stream.hpp"
#include "io/files/output_file.hpp"
#include "runtime/wording.hpp"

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

const Column* column_named(std::string_view name, const Column* fallback) {
  if (name.empty()) return fallback;
  const auto* column = std::ranges::find(kCompositionColumns, name, &Column::name);
  if (column != kCompositionColumns.end()) return column;
  throw InputError(fmt::format("there is no column {}; there are {}", runtime::quoted(name),
                               fmt::join(bases_columns(), ", ")));
}

class BasesTable : public GenomeTable {
 public:
  BasesTable(const Genome& genome, const BasesOptions& options, bool is_stranded,
             const Execution& execution)
      : GenomeTable(GenomeData::of(genome)),
        is_stranded_(is_stranded),
        track_(column_named(options.bedgraph, nullptr)),
        plotted_(column_named(options.plot_column,
                              track_ != nullptr ? track_ : column_named("gc", nullptr))) {
    if (options.plot.empty()) return;
    plot_file_.emplace(options.plot, io::Formats{".svg"}, execution);
    plot_.emplace(genome, plotted_->name);
  }

  void begin_batch(const IntervalBatch& batch, std::ostream& out) override {
    if (track_ == nullptr && !std::exchange(has_heading_, true)) {
      out << fmt::format("#chrom\tstart\tend{}\t{}\n", batch.kept_heading,
                         fmt::join(bases_columns(), "\t"));
    }
    if (!plot_) return;
    for_each_composition(
        batch, batch.intervals, [&](const Interval& interval, const Composition& counts) {
          if (interval.answerable)
            plot_->add(interval.region, plotted_->value(as_read(interval, counts)));
        });
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    for_each_composition(batch, intervals,
                         [&](const Interval& interval, const Composition& counts) {
                           put_row(batch, interval, as_read(interval, counts), rows);
                         });
  }

  void finish_plot() {
    if (!plot_) return;
    plot_file_->stream() << plot_->svg();
    plot_file_->commit();
  }

 private:
  [[nodiscard]] Composition as_read(const Interval& interval, Composition counts) const {
    if (is_stranded_ && interval.strand == Strand::kReverse) {
      std::swap(counts.a, counts.t);
      std::swap(counts.c, counts.g);
    }
    return counts;
  }

  void put_row(const IntervalBatch& batch, const Interval& interval, const Composition& counts,
               RowBuffer& rows) const {
    if (track_ != nullptr && (!interval.answerable || !track_->value(counts))) return;
    put_place(batch, interval, rows);
    if (track_ != nullptr) {
      put_value(*track_, counts, rows);
    } else if (interval.answerable) {
      put_values(counts, rows);
    } else {
      for (std::size_t i = 0; i < kCompositionColumns.size(); ++i) rows.put("\tNA");
    }
    rows.put('\n');
  }

  bool is_stranded_;
  const Column* track_;
  const Column* plotted_;
  std::optional<io::OutputFile> plot_file_;
  std::optional<Plot> plot_;
  bool has_heading_ = false;
};

}  // namespace

std::vector<std::string> bases_columns() {
  std::vector<std::string> names(kCompositionColumns.size());
  std::ranges::transform(kCompositionColumns, names.begin(), &Column::name);
  return names;
}

void write_bases(std::ostream& out, const Genome& genome, const Intervals& intervals,
                 const BasesOptions& options, const Execution& execution) {
  if (intervals.keep && !options.bedgraph.empty())
    throw InputError("bedGraph has no room for other columns");
  Intervals chosen = intervals;
  chosen.one_based |= options.one_based && !chosen.file.empty();
  chosen.skip_bad |= options.skip_bad;
  runtime::Job job(execution, "making this table");
  const auto source = open_intervals(chosen, GenomeData::of(genome), job);
  BasesTable table(genome, options, chosen.stranded, job.execution());
  stream_table(table, *source, out, options.on_warning, job);
  table.finish_plot();
}

void write_bases(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  if (intervals.empty())
    throw IoError("cannot open a file with no name",
                  std::make_error_code(std::errc::no_such_file_or_directory));
  write_bases(out, genome, {.file = intervals}, options, execution);
}

void write_bases(const Genome& genome, Windows windows, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  // Any step tells these from no windows at all, so that a size of 0 is refused.
  if (windows.size == 0) windows.step = 1;
  write_bases(out, genome, {.windows = windows}, options, execution);
}

}  // namespace accrue::count
