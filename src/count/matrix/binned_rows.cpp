#include "count/matrix/binned_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace accrue::count {
namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// Where a bin of a region's body begins, counted from the start of the `flank` on its left. The
/// two roundings are those of NumPy's linspace, with which deepTools finds it.
std::uint64_t body_edge(std::uint64_t flank, std::uint64_t length, std::uint64_t bin,
                        std::uint64_t bins) {
  if (bin == bins) return flank + length;
  // Volatile, so that the product and the sum are never fused.
  const volatile double offset =
      static_cast<double>(bin) * (static_cast<double>(length) / static_cast<double>(bins));
  return static_cast<std::uint64_t>(offset + static_cast<double>(flank));
}

/// `zeros` bases count as 0, besides those of `totals`. There is at least one of either.
double statistic_of(BinStatistic statistic, const Totals& totals, std::uint64_t zeros) {
  const std::uint64_t bases = totals.sum().covered() + zeros;
  Extremes extremes = totals.extremes;
  if (zeros > 0) extremes.add({0, 0});
  switch (statistic) {
    case BinStatistic::kMin: return extremes.least;
    case BinStatistic::kMax: return extremes.greatest;
    case BinStatistic::kStd: return totals.deviation(bases, bases);
    case BinStatistic::kSum: return totals.sum().signal(bases).sum;
    default: return ExactSum::mean(totals.sum().signal(bases), bases).value();
  }
}

/// A value, and the bases that have it.
using Run = std::pair<double, std::uint64_t>;

double median_of(std::vector<Run>& runs, std::uint64_t bases) {
  std::ranges::sort(runs);
  const auto value_at = [&](std::uint64_t rank) {
    auto run = runs.begin();
    for (; rank >= run->second; ++run) rank -= run->second;
    return run->first;
  };
  return std::midpoint(value_at((bases - 1) / 2), value_at(bases / 2));
}

}  // namespace

std::size_t Bins::count() const {
  constexpr std::uint64_t kMostBases = std::uint64_t{1} << 40;
  constexpr std::uint64_t kMostBins = 1 << 24;
  if (size == 0) throw InputError("a bin must be at least one base long");
  for (const auto& [length, what] :
       {std::pair(before, "flank before a region"), std::pair(after, "flank after a region"),
        std::pair(body, "scaled body of a region")}) {
    if (length > kMostBases) throw LimitError(fmt::format("the {} has over 2^40 bases", what));
    if (length % size == 0) continue;
    throw InputError(fmt::format("the bin size, {}, does not divide the {}, which has {} bases",
                                 size, what, length));
  }
  const std::uint64_t bins = (before + body + after) / size;
  if (bins == 0) throw InputError("there are no bins, since the flanks and the body have no bases");
  if (bins > kMostBins) throw LimitError("a row of a matrix may have at most 2^24 bins a track");
  return bins;
}

BinnedRows::BinnedRows(const TrackSet& set, const Bins& bins, runtime::Job& job)
    : set_(set),
      bins_(bins),
      per_track_(bins.count()),
      gathering_{
          .extremes = bins.statistic == BinStatistic::kMin || bins.statistic == BinStatistic::kMax,
          .squares = bins.statistic == BinStatistic::kStd,
          .only_finite = true},
      job_(job) {
  job.budget().require(BinnedRows::bytes_per_interval());
}

std::uint64_t BinnedRows::bytes_per_interval() const {
  constexpr std::uint64_t kBytesPerValue = 64;
  return 1024 + std::uint64_t{per_track_} * bytes_per_piece(gathering_) +
         kBytesPerValue * columns();
}

std::size_t BinnedRows::most_intervals() const {
  // A block is read once for each batch that touches it.
  constexpr std::size_t kMostPieces = 1 << 20;
  return kMostPieces / per_track_ + 1;
}

void BinnedRows::prepare(const IntervalBatch& batch) {
  values_.assign(batch.intervals.size() * columns(), bins_.missing_as_zero ? 0 : kNoValue);
  pieces_.reserve(batch.intervals.size() * per_track_);
  for (std::size_t track = 0; track < set_.tracks.size(); ++track, pieces_.clear()) {
    for (std::size_t at = 0; at < batch.intervals.size(); ++at) {
      const Interval& interval = batch.intervals[at];
      const std::size_t first_value = at * columns() + track * per_track_;
      if (!interval.has_end)
        set_.reference.require_lengths("a region that runs to a sequence's end needs");
      if (!interval.is_valid) {
        std::fill_n(&values_[first_value], per_track_, kNoValue);
      } else if (const auto sequence = set_.own_number(track, interval.region.sequence)) {
        add_pieces(interval, *sequence, first_value);
      }
    }
    const TrackData& data = data_of(set_.tracks[track]);
    bins_.statistic == BinStatistic::kMedian ? take_medians(data) : take_totals(data);
  }
}

void BinnedRows::add_pieces(const Interval& interval, std::size_t sequence,
                            std::size_t first_value) {
  const auto [before, after, body, point, size, statistic, missing_as_zero] = bins_;
  const bool is_forward = interval.strand == Strand::kForward;
  const std::uint64_t left = is_forward ? before : after;
  std::uint64_t origin = interval.region.begin;
  std::uint64_t length = interval.region.end - origin;
  if (body > 0 && length < size) return;
  if (body == 0) {
    const bool is_at_begin = (point == ReferencePoint::kStart) == is_forward;
    origin += point == ReferencePoint::kCenter ? length / 2 : is_at_begin ? 0 : length;
    length = 0;
  }
  std::size_t bin = 0;
  // These count from the start of the left flank, which may lie before that of the sequence.
  const auto add = [&](std::uint64_t begin, std::uint64_t end) {
    const std::size_t value = first_value + (is_forward ? bin : per_track_ - 1 - bin);
    pieces_.push_back(
        {{sequence, std::max(origin + begin, left) - left, std::max(origin + end, left) - left},
         value});
    // Until the totals come, a value is the length of its bin.
    values_[value] = static_cast<double>(end - begin);
    ++bin;
  };
  for (std::uint64_t begin = 0; begin < left; begin += size) add(begin, begin + size);
  for (std::uint64_t scaled = 0, count = body / size; scaled < count; ++scaled) {
    const std::uint64_t begin = body_edge(left, length, scaled, count);
    add(begin, std::max(body_edge(left, length, scaled + 1, count), begin + 1));
  }
  for (std::uint64_t begin = left + length; bin < per_track_; begin += size)
    add(begin, begin + size);
}

std::uint64_t BinnedRows::zeros_in(std::size_t value, std::uint64_t covered) const {
  const auto length = static_cast<std::uint64_t>(values_[value]);
  return bins_.missing_as_zero ? length - std::min(covered, length) : 0;
}

void BinnedRows::take_totals(const TrackData& track) {
  sum_signal(track, pieces_, gathering_, job_,
             [&](std::size_t value, const Totals& totals, std::size_t soon) {
               __builtin_prefetch(&values_[soon], 1);
               const std::uint64_t covered = totals.sum().covered();
               const std::uint64_t zeros = zeros_in(value, covered);
               values_[value] =
                   covered + zeros == 0 ? kNoValue : statistic_of(bins_.statistic, totals, zeros);
             });
}

void BinnedRows::take_medians(const TrackData& track) {
  std::vector<std::unique_ptr<TrackBlocks::Reader>> readers(job_.workers().count());
  const auto take_row = [&](std::size_t row, unsigned worker) {
    job_.stop_if_cancelled();
    const auto pieces = std::span(pieces_).subspan(row * per_track_, per_track_);
    if (!readers[worker]) readers[worker] = track.blocks->reader();
    runtime::Reservation reserved(job_.budget());
    std::vector<TrackItem> items;
    if (const auto sequence = track.stored_number(pieces.front().region.sequence)) {
      const std::array wanted{BaseRange{pieces.front().region.begin, pieces.back().region.end}};
      for (const auto& block : readers[worker]->touching(*sequence, wanted)) {
        const auto found = readers[worker]->items(*sequence, block);
        reserved.add(4 * found.size_bytes());
        std::ranges::copy_if(found, std::back_inserter(items),
                             [](const TrackItem& item) { return std::isfinite(item.value); });
      }
    }
    std::vector<Run> runs;
    for (const auto& [bin, value, zone] : pieces) {
      runs.clear();
      std::uint64_t bases = 0;
      for (auto item = std::ranges::upper_bound(items, bin.begin, {}, &TrackItem::end);
           item != items.end() && item->begin < bin.end; ++item) {
        bases += runs.emplace_back(item->value,
                                   std::min(item->end, bin.end) - std::max(item->begin, bin.begin))
                     .second;
      }
      bases += runs.emplace_back(0.0, zeros_in(value, bases)).second;
      values_[value] = bases == 0 ? kNoValue : median_of(runs, bases);
    }
  };
  while_unchanged(track, [&] { job_.workers().for_each(pieces_.size() / per_track_, take_row); });
}

}  // namespace accrue::count
