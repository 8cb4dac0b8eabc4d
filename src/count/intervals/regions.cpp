#include <algorithm>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/intervals/chosen_intervals.hpp"
#include "count/signal/track_data.hpp"

namespace accrue::count {
namespace {

/// `data` is a GenomeData or a TrackData.
std::vector<Region> collect(const auto& data, const Intervals& intervals,
                            const Execution& execution) {
  runtime::Job job(execution, "holding these intervals");
  const auto source = open_intervals(intervals, data, job);
  const std::uint64_t expected = source->count();
  std::vector<Region> regions;
  const auto reserve = [&](std::uint64_t count) {
    const std::uint64_t old_bytes = regions.capacity() * sizeof(Region);
    job.budget().acquire(runtime::saturating_product(count, sizeof(Region)));
    regions.reserve(count);
    job.budget().release(old_bytes);
  };
  reserve(expected);
  for (IntervalBatch batch; !source->at_end(); batch.clear()) {
    job.report({"intervals", regions.size(), expected});
    while_unchanged(data, [&] { source->fill(batch, true); });
    batch.tell_warnings(job);
    const std::size_t needed = regions.size() + batch.intervals.size() + batch.blocks.size();
    if (needed > regions.capacity()) reserve(std::max(needed, 2 * regions.size()));
    for (const Interval& interval : batch.intervals) {
      if (!interval.has_end) data.require_lengths("a region that runs to a sequence's end needs");
      for (const Region& piece : batch.pieces(interval)) regions.push_back(piece);
    }
  }
  return regions;
}

}  // namespace

std::vector<Region> read_regions(const Genome& genome, const Intervals& intervals,
                                 const Execution& execution) {
  return collect(data_of(genome), intervals, execution);
}

std::vector<Region> read_regions(const Track& track, const Intervals& intervals,
                                 const Execution& execution) {
  return collect(data_of(track), intervals, execution);
}

}  // namespace accrue::count
