#include <algorithm>
#include <vector>

#include "accrue/count/tables.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/track/track_data.hpp"

namespace accrue::count {
namespace {

/// `data` is a GenomeData or a TrackData, and `Listed` a Region or a NamedRegion.
template <class Listed>
std::vector<Listed> collect(const auto& data, const Intervals& intervals,
                            const Execution& execution) {
  constexpr bool kIsNamed = std::is_same_v<Listed, NamedRegion>;
  runtime::Job job(execution, "holding these intervals");
  const auto source = open_intervals(intervals, data, job, kIsNamed ? Kept::kName : Kept::kNothing);
  const std::uint64_t expected = source->count();
  std::vector<Listed> regions;
  const auto reserve = [&](std::uint64_t count) {
    const std::uint64_t old_bytes = regions.capacity() * sizeof(Listed);
    job.budget().acquire(runtime::saturating_product(count, sizeof(Listed)));
    regions.reserve(count);
    job.budget().release(old_bytes);
  };
  reserve(expected);
  for (IntervalBatch batch; !source->at_end(); batch.clear()) {
    job.report({"intervals", regions.size(), expected});
    while_unchanged(data, [&] { source->fill(batch, true); });
    batch.report_warnings(job);
    const std::size_t needed = regions.size() + batch.intervals.size() + batch.blocks.size();
    if (needed > regions.capacity()) reserve(std::max(needed, 2 * regions.size()));
    for (const Interval& interval : batch.intervals) {
      if (!interval.has_end) data.require_lengths("a region that runs to a sequence's end needs");
      for (const Region& piece : batch.pieces(interval)) {
        if constexpr (kIsNamed) {
          job.budget().acquire(interval.kept_size);
          regions.push_back(
              {piece, std::string(batch.name_and_score(interval)[0]), interval.stated_strand()});
        } else {
          regions.push_back(piece);
        }
      }
    }
  }
  return regions;
}

}  // namespace

std::vector<Region> read_regions(const Genome& genome, const Intervals& intervals,
                                 const Execution& execution) {
  return collect<Region>(data_of(genome), intervals, execution);
}

std::vector<Region> read_regions(const Track& track, const Intervals& intervals,
                                 const Execution& execution) {
  return collect<Region>(data_of(track), intervals, execution);
}

std::vector<NamedRegion> read_named_regions(const Genome& genome, const Intervals& intervals,
                                            const Execution& execution) {
  return collect<NamedRegion>(data_of(genome), intervals, execution);
}

std::vector<NamedRegion> read_named_regions(const Track& track, const Intervals& intervals,
                                            const Execution& execution) {
  return collect<NamedRegion>(data_of(track), intervals, execution);
}

}  // namespace accrue::count
