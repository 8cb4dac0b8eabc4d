#include <algorithm>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/intervals/interval_source.hpp"
#include "io/files/open_input.hpp"

namespace accrue::count {
namespace {

std::vector<Region> collect(IntervalSource& source, std::uint64_t expected,
                            const GenomeData& genome, runtime::Job& job) {
  std::vector<Region> regions;
  const auto reserve = [&](std::uint64_t count) {
    const std::uint64_t old_bytes = regions.capacity() * sizeof(Region);
    job.budget().acquire(runtime::saturating_product(count, sizeof(Region)));
    regions.reserve(count);
    job.budget().release(old_bytes);
  };
  reserve(expected);
  for (IntervalBatch batch; !source.at_end(); batch.clear()) {
    job.report({"intervals", regions.size(), expected});
    genome.while_unchanged([&] { source.fill(batch, true); });
    batch.tell_warnings({}, job);
    const std::size_t needed = regions.size() + batch.intervals.size() + batch.blocks.size();
    if (needed > regions.capacity()) reserve(std::max(needed, 2 * regions.size()));
    for (const Interval& interval : batch.intervals) {
      for (const Region& piece : batch.pieces(interval)) regions.push_back(piece);
    }
  }
  return regions;
}

}  // namespace

std::vector<Region> read_regions(const Genome& genome, const std::filesystem::path& intervals,
                                 const IntervalOptions& options, const Execution& execution) {
  runtime::Job job(execution, "holding these intervals");
  FileIntervals source(
      io::open_input(intervals, execution), GenomeData::of(genome),
      {.one_based = options.one_based, .skip_bad = options.skip_bad, .split = options.split}, job);
  return collect(source, 0, GenomeData::of(genome), job);
}

std::vector<Region> window_regions(const Genome& genome, Windows windows,
                                   const Execution& execution) {
  runtime::Job job(execution, "holding these windows");
  WindowIntervals source(GenomeData::of(genome), windows);
  return collect(source, source.count(), GenomeData::of(genome), job);
}

}  // namespace accrue::count
