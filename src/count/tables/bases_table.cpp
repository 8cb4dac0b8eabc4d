#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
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

/// A column is either a count or a ratio. The one that is neither is the length.
struct Column {
  std::string_view name;
  std::uint64_t Composition::* count = nullptr;
  std::optional<double> (Composition::*ratio)() const = nullptr;

  [[nodiscard]] std::uint64_t count_in(const Composition& counts) const {
    return count != nullptr ? counts.*count : counts.length();
  }
  [[nodiscard]] std::optional<double> value_in(const Composition& counts) const {
    return ratio != nullptr ? (counts.*ratio)() : static_cast<double>(count_in(counts));
  }

  void put(const Composition& counts, RowBuffer& rows) const {
    rows.put('\t');
    if (ratio == nullptr) return rows.put_number(count_in(counts));
    const auto value = (counts.*ratio)();
    value ? rows.put_ratio(*value) : rows.put("NA");
  }
};

constexpr std::array kColumns{
    Column{"length"},
    Column{"A", &Composition::a},
    Column{"C", &Composition::c},
    Column{"G", &Composition::g},
    Column{"T", &Composition::t},
    Column{"N", &Composition::n},
    Column{"other", &Composition::other},
    Column{"gc", nullptr, &Composition::gc},
    Column{"gc_skew", nullptr, &Composition::gc_skew},
    Column{"cpg", &Composition::cpg},
    Column{"cpg_oe", nullptr, &Composition::cpg_oe},
    Column{"masked", nullptr, &Composition::masked},
};

const Column* column_named(std::string_view name, const Column* fallback) {
  if (name.empty()) return fallback;
  const auto* column = std::ranges::find(kColumns, name, &Column::name);
  if (column != kColumns.end()) return column;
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
        plot_->add(batch.intervals[i].region, plotted_->value_in(counts[i]));
      }
    }
  }

  void put_row(const Interval& interval, std::string_view record, const Composition& counts,
               RowBuffer& rows, std::ostream* /*out*/) const override {
    if (track_ != nullptr && (!interval.answerable || !track_->value_in(counts))) return;
    rows.put(record.substr(0, interval.name_size));
    for (const std::uint64_t coordinate : {interval.region.begin, interval.region.end}) {
      rows.put('\t');
      rows.put_number(coordinate);
    }
    if (track_ != nullptr) {
      track_->put(counts, rows);
    } else {
#pragma GCC unroll 12
      for (const Column& column : kColumns) {
        interval.answerable ? column.put(counts, rows) : rows.put("\tNA");
      }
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

void write_table(IntervalSource&& source, const Genome& genome, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  BasesTable table(genome, options);
  stream_table(table, source, genome, out, options.on_warning, execution);
  table.finish_plot();
}

}  // namespace

std::vector<std::string> bases_columns() {
  std::vector<std::string> names(kColumns.size());
  std::ranges::transform(kColumns, names.begin(), &Column::name);
  return names;
}

void write_bases(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  using enum FileIntervals::Policy;
  write_table(FileIntervals(io::open_input(intervals), genome, options.skip_bad ? kKeep : kRefuse,
                            execution),
              genome, out, options, execution);
}

void write_bases(const Genome& genome, Windows windows, std::ostream& out,
                 const BasesOptions& options, const Execution& execution) {
  write_table(WindowIntervals(genome, windows), genome, out, options, execution);
}

}  // namespace accrue::count
