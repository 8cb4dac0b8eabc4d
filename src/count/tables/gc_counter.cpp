// The wiggle that HMMcopy's gcCounter prints.
#include <fmt/format.h>

#include "count/intervals/chosen_intervals.hpp"
#include "count/tables/table_stream.hpp"

namespace accrue::count {
namespace {

class GcCounterTable : public GenomeTable {
 public:
  GcCounterTable(const GenomeData& genome, std::uint64_t window)
      : GenomeTable(genome), window_(window) {}

  void begin_batch(const IntervalBatch& /*batch*/, std::ostream& /*out*/) override {}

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

void write_gc_counter(const Genome& genome, std::uint64_t window, std::ostream& out,
                      const Execution& execution) {
  GcCounterTable table(data_of(genome), window);
  runtime::Job job(execution, "making this table");
  stream_table(table, *open_intervals(Windows{window}, data_of(genome), job), out, job);
}

}  // namespace accrue::count
