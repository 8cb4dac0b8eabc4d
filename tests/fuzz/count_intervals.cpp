#include <cstdlib>

#include "count/tables/interval_source.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  using enum count::FileIntervals::Policy;
  static const auto genome = count::Genome::parse(">1\nACGTNacgtn\n>chrM\nCG\n>track\nA\n");
  for (const auto policy : {kKeep, kBedtools}) {
    count::IntervalBatch batch;
    count::FileIntervals(io::Input::from_memory(bytes), genome, policy, execution).fill(batch);
    for (const count::Interval& interval : batch.intervals) {
      if (!interval.answerable) continue;
      const auto [sequence, begin, end] = interval.region;
      if (begin > end || end > genome.length(sequence)) std::abort();
      if (!batch.record(interval).starts_with(genome.name(sequence))) std::abort();
    }
  }
}
