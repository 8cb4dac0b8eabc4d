#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mutex>
#include <ostream>

#include "count/intervals/chosen_intervals.hpp"
#include "count/tables/table_stream.hpp"
#include "count/words/kmer_counter.hpp"

namespace accrue::count {
namespace {

class KmerTable : public GenomeTable {
 public:
  KmerTable(const GenomeData& genome, const KmerOptions& options, runtime::Job& job)
      : GenomeTable(genome),
        options_(options),

        counter_(genome, options.kmers, job),
        total_(counter_.columns()) {}

  [[nodiscard]] std::uint64_t bytes_per_interval() const override {
    return GenomeTable::bytes_per_interval() + (options_.total ? 0 : 16 * counter_.columns());
  }

  void prepare(const IntervalBatch& batch) override {
    for (const Interval& interval : batch.intervals) {
      for (const Region& piece : batch.pieces(interval)) counter_.expect(piece);
    }
  }

  void begin_batch(const IntervalBatch& batch, std::ostream& out) override {
    if (std::exchange(has_heading_, true)) return;
    out << fmt::format("#chrom\tstart\tend{}\t{}\n", batch.kept_heading,
                       fmt::join(options_.kmers.words(), "\t"));
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    std::vector<std::uint64_t> by_code(counter_.codes());
    std::vector<std::uint64_t> row(counter_.columns());
    for (const Interval& interval : intervals) {
      std::ranges::fill(by_code, 0);
      for (const Region& piece : batch.pieces(interval)) counter_.add(piece, by_code);
      counter_.add_to_columns(by_code, interval.strand, row);
      if (options_.total) continue;
      put_place(batch, interval, rows);
      for (std::uint64_t& count : row)
        interval.answerable ? rows.put_fields({std::exchange(count, 0)}) : rows.put("\tNA");
      rows.put('\n');
    }
    if (!options_.total) return;
    const std::scoped_lock lock(mutex_);
    std::ranges::transform(total_, row, total_.begin(), std::plus());
  }

  void put_total(std::ostream& out) const {
    out << fmt::format("total\tNA\tNA\t{}\n", fmt::join(total_, "\t"));
  }

 private:
  KmerOptions options_;

  KmerCounter counter_;
  bool has_heading_ = false;
  mutable std::mutex mutex_;
  mutable std::vector<std::uint64_t> total_;
};

}  // namespace

void write_kmers(const Genome& genome, const Intervals& intervals, std::ostream& out,
                 const KmerOptions& options, const Execution& execution) {
  const GenomeData& data = data_of(genome);
  runtime::Job job(execution, "making this table");
  KmerTable table(data, options, job);
  Intervals chosen = intervals;
  chosen.keep &= !options.total;
  stream_table(table, *open_intervals(chosen, data, job), out, job);
  if (options.total) table.put_total(out);
}

}  // namespace accrue::count
