#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <ostream>
#include <utility>

#include "accrue/count/tables.hpp"
#include "accrue/error.hpp"
#include "count/tables/plot.hpp"
#include "count/tables/table_stream.hpp"
#include "io/files/open_input.hpp"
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

void require_other_file(const std::filesystem::path& plot, const std::filesystem::path& input) {
  if (plot.empty() || !io::is_same_file(plot, input)) return;
  throw InputError(plot.string() + ": the plot would overwrite an input; name another file");
}

const Column* column_named(std::string_view name, const Column* fallback) {
  if (name.empty()) return fallback;
  const auto* column = std::ranges::find(kCompositionColumns, name, &Column::name);
  if (column != kCompositionColumns.end()) return column;
  throw InputError(fmt::format("there is no column {}; there are {}", runtime::quoted(name),
                               fmt::join(bases_columns(), ", ")));
}

class BasesTable : public Table {
 public:
  BasesTable(const Genome& genome, const BasesOptions& options)
      : track_(column_named(options.bedgraph, nullptr)),
        plotted_(column_named(options.plot_column,
                              track_ != nullptr ? track_ : column_named("gc", nullptr))) {
    if (options.plot.empty()) return;
    plot_file_.emplace(options.plot);
    plot_.emplace(genome, plotted_->name);
  }

  void begin_batch(const IntervalBatch& batch, std::span<const Composition> counts,
                   std::ostream& out) override {
    if (track_ == nullptr && !std::exchange(has_heading_, true)) {
      out << fmt::format("#chrom\tstart\tend\t{}\n", fmt::join(bases_columns(), "\t"));
    }
    for (std::size_t i = 0; plot_ && i < counts.size(); ++i) {
      if (batch.intervals[i].answerable) {
        plot_->add(batch.intervals[i].region, plotted_->value(counts[i]));
      }
    }
  }

  void put_row(const Interval& interval, std::string_view label, const Composition& counts,
               RowBuffer& rows, std::ostream* /*out*/) const override {
    if (track_ != nullptr && (!interval.answerable || !track_->value(counts))) return;
    rows.put(label);
    for (const std::uint64_t coordinate : {interval.region.begin, interval.region.end}) {
      rows.put('\t');
      rows.put_number(coordinate);
    }
    if (track_ != nullptr) {
      put_value(*track_, counts, rows);
    } else if (interval.answerable) {
      put_values(counts, rows);
    } else {
      for (std::size_t i = 0; i < kCompositionColumns.size(); ++i) rows.put("\tNA");
    }
    rows.put('\n');
  }

  void finish_plot() {
    if (!plot_) return;
    plot_file_->stream() << plot_->svg();
    plot_file_->commit();
  }

 private:
  const Column* track_;
  const Column* plotted_;
  std::optional<io::OutputFile> plot_file_;
  std::optional<Plot> plot_;
  bool has_heading_ = false;
};

void write_table(IntervalSource& source, const Genome& genome, std::ostream& out,
                 const BasesOptions& options, const runtime::Job& job) {
  require_other_file(options.plot, genome.source());
  BasesTable table(genome, options);
  stream_table(table, source, GenomeData::of(genome), out, options.on_warning, job);
  table.finish_plot();
}

}  // namespace

std::vector<std::string> bases_columns() {
  std::vector<std::string> names(kCompositionColumns.size());
  std::ranges::transform(kCompositionColumns, names.begin(), &Column::name);
  return names;
}

void write_bases(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  require_other_file(options.plot, intervals);
  runtime::Job job(execution, "making this table");
  FileIntervals source(io::open_input(intervals), GenomeData::of(genome),
                       {.one_based = options.one_based, .skip_bad = options.skip_bad}, job);
  write_table(source, genome, out, options, job);
}

void write_bases(const Genome& genome, Windows windows, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  WindowIntervals source(GenomeData::of(genome), windows);
  write_table(source, genome, out, options, runtime::Job(execution, "making this table"));
}

}  // namespace accrue::count
