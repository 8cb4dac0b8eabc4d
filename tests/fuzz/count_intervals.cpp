#include <cstdlib>

#include "count/intervals/interval_source.hpp"
#include "fuzz.hpp"

namespace accrue::count {
namespace {

void check_all(FileIntervals&& source, const GenomeData& genome) {
  IntervalBatch batch;
  source.fill(batch, true);
  for (const Interval& interval : batch.intervals) {
    if (!interval.is_valid) continue;
    const std::size_t sequence = interval.region.sequence;
    if (!fits(interval.region, genome.length(sequence), Topology::kCircular)) std::abort();
    // A row keeps the file's spelling of the name, as "chr1" for "1".
    const std::string_view label = batch.label(interval);
    if (genome.sequences.match(label.substr(0, label.find('\t'))) != sequence) std::abort();
  }
}

}  // namespace
}  // namespace accrue::count

// The size of the input picks the way of reading it.
void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  static const auto parsed = count::Genome::parse(">1\nACGTNacgtn\n>chrM\nCG\n>track\nA\n");
  const auto& genome = count::data_of(parsed);
  runtime::Job job(execution, "fuzzing");
  auto input = io::Input::from_memory(bytes);
  if (bytes.size() % 3 == 0) {
    count::check_all({std::move(input), genome, count::FileIntervals::AsBedtools(), job}, genome);
  } else {
    const count::Intervals options{.one_based = bytes.size() % 3 == 1,
                                   .skip_bad = true,
                                   .keep = true,
                                   .split = bytes.size() % 2 == 0};
    count::check_all({std::move(input), genome, options, job}, genome);
  }
}
