#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <ostream>
#include <span>
#include <vector>

#include "accrue/count/genome.hpp"
#include "count/genome/genome_data.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/ranges.hpp"
#include "count/tables/table_stream.hpp"
#include "io/text.hpp"
#include "runtime/buffer.hpp"

namespace accrue::count {
namespace {

/// Counts words by their codes, which have two bits for each letter, and so sort as they do.
class KmerCounter {
 public:
  /// `genome` and `job` must outlive it. Throws as `Kmers::words` does.
  KmerCounter(const GenomeData& genome, Kmers kmers, runtime::Job& job);

  [[nodiscard]] std::size_t codes() const { return reversed_.size(); }
  [[nodiscard]] std::size_t columns() const { return shown_.size(); }

  /// Tells of a region that will be asked about, so that totals can be made in time if they pay.
  void expect(const Region& region);

  /// Adds to the count of each code. The region may pass the end of a circular sequence.
  /// Thread-safe.
  void add(const Region& region, std::span<std::uint64_t> by_code) const;

  /// Adds those counts, as `strand` reads them, to the columns.
  void add_to_columns(std::span<const std::uint64_t> by_code, Strand strand,
                      std::span<std::uint64_t> row) const;

 private:
  struct Totals {
    std::uint64_t bases_asked = 0;
    /// Row i counts the words that start before base i * `stride_`.
    runtime::Buffer<std::uint64_t> rows;
  };

  /// Those that start from `begin` to just before `end`, all of which fit in the sequence.
  void scan(std::size_t sequence, std::uint64_t begin, std::uint64_t end,
            std::span<std::uint64_t> by_code) const;
  void count_in(std::string_view letters, std::span<std::uint64_t> by_code) const;
  void make_totals(std::size_t sequence, Totals& totals) const;

  const GenomeData& genome_;
  Kmers kmers_;
  runtime::Job& job_;
  /// For each code that of its reverse complement, and for each column its code.
  std::vector<std::uint32_t> reversed_;
  std::vector<std::uint32_t> shown_;
  std::uint64_t stride_;
  std::map<std::size_t, Totals> totals_;
};

constexpr std::string_view kWordLetters = "ACGT";
constexpr std::uint8_t kNoWordLetter = 4;

constexpr auto kLetterCodes = [] {
  std::array<std::uint8_t, 256> codes{};
  codes.fill(kNoWordLetter);
  for (std::size_t code = 0; code < kWordLetters.size(); ++code) {
    codes[kWordLetters[code]] = codes[io::to_lower(kWordLetters[code])] =
        static_cast<std::uint8_t>(code);
  }
  return codes;
}();

std::vector<std::uint32_t> reversed_codes(unsigned k) {
  if (k < 1 || k > Kmers::kLongest) {
    throw InputError(fmt::format("a word has from 1 to {} letters, not {}", Kmers::kLongest, k));
  }
  std::vector<std::uint32_t> reversed(std::size_t{1} << 2 * k);
  for (std::uint32_t code = 0; code < reversed.size(); ++code) {
    for (unsigned at = 0; at < k; ++at)
      reversed[code] = reversed[code] << 2 | (~code >> 2 * at & 3);
  }
  return reversed;
}

std::vector<std::uint32_t> shown_codes(std::span<const std::uint32_t> reversed, bool canonical) {
  std::vector<std::uint32_t> shown;
  for (std::uint32_t code = 0; code < reversed.size(); ++code) {
    if (!canonical || code <= reversed[code]) shown.push_back(code);
  }
  return shown;
}

KmerCounter::KmerCounter(const GenomeData& genome, Kmers kmers, runtime::Job& job)
    : genome_(genome),
      kmers_(kmers),
      job_(job),
      reversed_(reversed_codes(kmers.k)),
      shown_(shown_codes(reversed_, kmers.canonical)),
      stride_(std::max<std::uint64_t>(4096, 64 * codes())) {}

void KmerCounter::expect(const Region& region) {
  if (region.end - region.begin <= 2 * stride_) return;
  Totals& totals = totals_[region.sequence];
  totals.bases_asked += region.end - region.begin;
  if (totals.rows.size() == 0 && totals.bases_asked > genome_.length(region.sequence)) {
    make_totals(region.sequence, totals);
  }
}

void KmerCounter::make_totals(std::size_t sequence, Totals& totals) const {
  const std::uint64_t strides = (genome_.length(sequence) - (kmers_.k - 1)) / stride_;
  totals.rows = runtime::Buffer<std::uint64_t>((strides + 1) * codes(), &job_.budget());
  job_.workers().for_each(strides, [&](std::size_t at, unsigned) {
    scan(sequence, at * stride_, (at + 1) * stride_,
         totals.rows.span().subspan((at + 1) * codes(), codes()));
  });
  for (std::size_t at = codes(); at < totals.rows.size(); ++at)
    totals.rows[at] += totals.rows[at - codes()];
}

void KmerCounter::add(const Region& region, std::span<std::uint64_t> by_code) const {
  const auto [sequence, begin, end] = region;
  const std::uint64_t overlap = kmers_.k - 1;
  if (const std::uint64_t length = genome_.length(sequence); end > length) {
    const auto [before, after] = cut_at_origin(region, length);
    add(before, by_code);
    add(after, by_code);
    if (begin >= length) return;
    count_in(genome_.letters({sequence, length - std::min(overlap, length - begin), length},
                             Strand::kForward) +
                 genome_.letters({sequence, 0, std::min(overlap, after.end)}, Strand::kForward),
             by_code);
    return;
  }
  if (end - begin <= overlap) return;
  const std::uint64_t first = (begin + stride_ - 1) / stride_;
  const std::uint64_t last = (end - overlap) / stride_;
  const auto known = first < last ? totals_.find(sequence) : totals_.end();
  if (known == totals_.end() || known->second.rows.size() == 0)
    return scan(sequence, begin, end - overlap, by_code);
  const auto& rows = known->second.rows;
  for (std::size_t code = 0; code < codes(); ++code)
    by_code[code] += rows[last * codes() + code] - rows[first * codes() + code];
  scan(sequence, begin, first * stride_, by_code);
  scan(sequence, last * stride_, end - overlap, by_code);
}

void KmerCounter::scan(std::size_t sequence, std::uint64_t begin, std::uint64_t end,
                       std::span<std::uint64_t> by_code) const {
  constexpr std::uint64_t kPiece = 1 << 15;
  for (; begin < end; begin += kPiece) {
    job_.stop_if_cancelled();
    count_in(genome_.letters({sequence, begin, std::min(begin + kPiece, end) + kmers_.k - 1},
                             Strand::kForward),
             by_code);
  }
}

void KmerCounter::count_in(std::string_view letters, std::span<std::uint64_t> by_code) const {
  const std::size_t mask = codes() - 1;
  const std::size_t k = kmers_.k;
  std::size_t code = 0;
  std::size_t run = 0;
  for (const char letter : letters) {
    const std::uint8_t next = kLetterCodes[static_cast<unsigned char>(letter)];
    code = code << 2 | (next & 3U);
    run = next == kNoWordLetter ? 0 : run + 1;
    if (run >= k) ++by_code[code & mask];
  }
}

void KmerCounter::add_to_columns(std::span<const std::uint64_t> by_code, Strand strand,
                                 std::span<std::uint64_t> row) const {
  for (std::size_t column = 0; column < shown_.size(); ++column) {
    const std::uint32_t code = shown_[column];
    row[column] += by_code[strand == Strand::kForward ? code : reversed_[code]];
    if (kmers_.canonical && code != reversed_[code])
      row[column] += by_code[strand == Strand::kForward ? reversed_[code] : code];
  }
}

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

  [[nodiscard]] std::string heading(const IntervalBatch& batch) const override {
    return heading_of(batch, options_.kmers.words());
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* /*out*/) const override {
    if (options_.total) return add_to_total(batch, intervals);
    std::vector<std::uint64_t> by_code(counter_.codes());
    std::vector<std::uint64_t> row(counter_.columns());
    for (const Interval& interval : intervals) {
      add_interval(batch, interval, by_code, row);
      put_coordinates(batch, interval, rows);
      for (std::uint64_t& count : row)
        interval.is_valid ? rows.put_fields({std::exchange(count, 0)}) : rows.put("\tNA");
      rows.put('\n');
    }
  }

  void add_values(const IntervalBatch& batch, std::vector<std::uint64_t>& values,
                  const runtime::Workers& workers) const {
    const std::size_t first = values.size(), columns = counter_.columns();
    values.resize(first + batch.intervals.size() * columns);
    std::vector by_code(workers.count(), std::vector<std::uint64_t>(counter_.codes()));
    workers.for_each(batch.intervals.size(), [&](std::size_t at, unsigned worker) {
      add_interval(batch, batch.intervals[at], by_code[worker],
                   std::span(values).subspan(first + at * columns, columns));
    });
  }

  void put_total(std::ostream& out) const {
    out << fmt::format("total\tNA\tNA\t{}\n", fmt::join(total_, "\t"));
  }

 private:
  /// Only the sum of all the intervals on a strand goes through the 4^k codes.
  void add_to_total(const IntervalBatch& batch, std::span<const Interval> intervals) const {
    for (const Strand strand : {Strand::kForward, Strand::kReverse}) {
      if (std::ranges::count(intervals, strand, &Interval::strand) == 0) continue;
      std::vector<std::uint64_t> by_code(counter_.codes());
      for (const Interval& interval : intervals) {
        if (interval.strand != strand) continue;
        for (const Region& piece : batch.pieces(interval)) counter_.add(piece, by_code);
      }
      const std::scoped_lock lock(mutex_);
      counter_.add_to_columns(by_code, strand, total_);
    }
  }

  /// `by_code` is scratch.
  void add_interval(const IntervalBatch& batch, const Interval& interval,
                    std::span<std::uint64_t> by_code, std::span<std::uint64_t> row) const {
    std::ranges::fill(by_code, 0);
    for (const Region& piece : batch.pieces(interval)) counter_.add(piece, by_code);
    counter_.add_to_columns(by_code, interval.strand, row);
  }

  KmerOptions options_;
  KmerCounter counter_;
  mutable std::mutex mutex_;
  mutable std::vector<std::uint64_t> total_;
};

}  // namespace

std::vector<std::string> Kmers::words() const {
  std::vector<std::string> all;
  for (const std::uint32_t code : shown_codes(reversed_codes(k), canonical)) {
    std::string& word = all.emplace_back();
    for (unsigned at = k; at-- > 0;) word += kWordLetters[code >> 2 * at & 3];
  }
  return all;
}

std::vector<std::uint64_t> count_kmers(const Genome& genome, Kmers kmers,
                                       std::span<const Region> regions,
                                       const Execution& execution) {
  constexpr std::size_t kRegionsPerTask = 64;
  const GenomeData& data = data_of(genome);
  runtime::Job job(execution, "counting these words");
  KmerCounter counter(data, kmers, job);
  job.budget().acquire(
      runtime::saturating_product(regions.size(), sizeof(std::uint64_t) * counter.columns()));
  std::vector<std::uint64_t> rows(regions.size() * counter.columns());
  while_unchanged(data, [&] {
    for (const Region& region : regions) {
      data.require_sequence(region.sequence);
      require_range(region.begin, region.end, data.length(region.sequence));
      counter.expect(region);
    }
    job.workers().for_each(
        (regions.size() + kRegionsPerTask - 1) / kRegionsPerTask, [&](std::size_t task, unsigned) {
          job.report({"regions", task * kRegionsPerTask, regions.size()});
          for (std::size_t at = task * kRegionsPerTask;
               at < std::min((task + 1) * kRegionsPerTask, regions.size()); ++at) {
            std::vector<std::uint64_t> by_code(counter.codes());
            counter.add(regions[at], by_code);
            counter.add_to_columns(
                by_code, Strand::kForward,
                std::span(rows).subspan(at * counter.columns(), counter.columns()));
          }
        });
  });
  return rows;
}

Tabulated<std::uint64_t> tabulate_kmers(const Genome& genome, const Intervals& intervals,
                                        Kmers kmers, const Execution& execution) {
  runtime::Job job(execution, "holding this table");
  KmerTable table(data_of(genome), {kmers}, job);
  Tabulated<std::uint64_t> found;
  found.intervals = gather_table(
      table, intervals, data_of(genome), sizeof(std::uint64_t) * kmers.words().size(), job,
      [&](const IntervalBatch& batch) { table.add_values(batch, found.values, job.workers()); });
  return found;
}

void write_kmers(const Genome& genome, const Intervals& intervals, std::ostream& out,
                 const KmerOptions& options, const Execution& execution) {
  const GenomeData& data = data_of(genome);
  runtime::Job job(execution, "making this table");
  KmerTable table(data, options, job);
  stream_table(
      table, *open_intervals(intervals, data, job, options.total ? Kept::kNothing : Kept::kColumns),
      out, job);
  if (options.total) table.put_total(out);
}

}  // namespace accrue::count
