#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/genome/base_kernels.hpp"
#include "count/tables/table_stream.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"

namespace accrue::count {
namespace {

/// A long interval is spelled out in pieces that fit the cache.
constexpr std::uint64_t kPieceBases = 1 << 16;

class NucTable : public GenomeTable {
 public:
  NucTable(const GenomeData& genome, const NucOptions& options, const runtime::Job& job)
      : GenomeTable(genome),
        options_(options),
        job_(job),
        kernels_(base_kernels(job.execution())),
        pattern_is_cpg_(options.ignore_case && io::equal_ignoring_case(options.pattern, "CG")) {}

  [[nodiscard]] bool rows_hold_bases() const override { return options_.print_sequence; }

  [[nodiscard]] std::string heading(const IntervalBatch& batch) const override {
    if (batch.field_count == 0) return "";
    std::vector<std::string_view> names(batch.field_count, "usercol");
    names.insert(names.end(), {"pct_at", "pct_gc", "num_A", "num_C", "num_G", "num_T", "num_N",
                               "num_oth", "seq_len"});
    if (options_.print_sequence) names.emplace_back("seq");
    if (!options_.pattern.empty()) names.emplace_back("user_patt_count");
    std::string line;
    for (std::size_t i = 0; i < names.size(); ++i) {
      line += fmt::format("{}{}_{}", i == 0 ? '#' : '\t', i + 1, names[i]);
    }
    return line + '\n';
  }

  void put_rows(const IntervalBatch& batch, std::span<const Interval> intervals, RowBuffer& rows,
                std::ostream* out) const override {
    for_each_composition(batch, intervals,
                         [&](const Interval& interval, const Composition& counts) {
                           put_row(interval, batch.label(interval), counts, rows, out);
                         });
  }

 private:
  void put_row(const Interval& interval, std::string_view label, const Composition& counts,
               RowBuffer& rows, std::ostream* out) const {
    const Strand strand = options_.stranded ? interval.strand : Strand::kForward;
    const bool swapped = strand == Strand::kReverse;
    const std::uint64_t length = counts.length();
    rows.put(label);
    for (const std::uint64_t part : {counts.a + counts.t, counts.c + counts.g}) {
      rows.put('\t');
      rows.put_ratio(static_cast<float>(part) / static_cast<float>(length));  // As bedtools does.
    }
    for (const std::uint64_t count : {swapped ? counts.t : counts.a, swapped ? counts.g : counts.c,
                                      swapped ? counts.c : counts.g, swapped ? counts.a : counts.t,
                                      counts.n, counts.other, length}) {
      rows.put('\t');
      rows.put_number(count);
    }
    if (options_.print_sequence) {
      rows.put('\t');
      for (std::uint64_t done = 0; done < length; done += kPieceBases) {
        rows.put(piece(interval.region, strand, done, kPieceBases));
        if (out == nullptr) continue;
        genome().require_unchanged();
        rows.send_to(*out);
      }
    }
    if (!options_.pattern.empty()) {
      rows.put('\t');
      rows.put_number(pattern_is_cpg_ ? counts.cpg : count_matches(interval.region, strand));
    }
    rows.put('\n');
  }

  /// At most `size` letters of the region as that strand reads it, from `offset` on.
  [[nodiscard]] std::string piece(const Region& region, Strand strand, std::uint64_t offset,
                                  std::uint64_t size) const {
    job_.stop_if_cancelled();
    size = std::min(size, region.end - region.begin - offset);
    const std::uint64_t begin =
        strand == Strand::kForward ? region.begin + offset : region.end - offset - size;
    return genome().letters({region.sequence, begin, begin + size}, strand);
  }

  [[nodiscard]] std::uint64_t count_matches(const Region& region, Strand strand) const {
    std::uint64_t found = 0;
    for (std::uint64_t done = 0; done < region.end - region.begin; done += kPieceBases) {
      const auto letters = piece(region, strand, done, kPieceBases + options_.pattern.size() - 1);
      found += kernels_.count_matches(letters, options_.pattern, options_.ignore_case);
    }
    return found;
  }

  const NucOptions& options_;
  const runtime::Job& job_;
  const BaseKernels& kernels_;
  bool pattern_is_cpg_;
};

}  // namespace

void write_nuc(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
               const NucOptions& options, const Execution& execution) {
  const GenomeData& data = data_of(genome);
  runtime::Job job(execution, "making this table");
  data.note_origins(job);
  FileIntervals source(io::open_input(intervals, execution), data, FileIntervals::AsBedtools(),
                       job);
  NucTable table(data, options, job);
  stream_table(table, source, out, job);
}

}  // namespace accrue::count
