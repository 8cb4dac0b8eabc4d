// Coverage is the prefix sum of a difference array: +1 where a read starts, and -1 where it ends.
// The array is kept as two sorted lists of positions, so nothing grows with a sequence's length.

#include "accrue/count/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "count/coverage/position_queue.hpp"
#include "count/intervals/interval_source.hpp"
#include "count/row_buffer.hpp"
#include "count/track/track_rows.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {
namespace {

Reference sequences_for_reads(const Sizes& sizes, runtime::Job& job) {
  Reference reference = reference_of(sizes.sequences, job.budget());
  reference.origins = {sizes.origin};
  reference.note_origins(job);
  return reference;
}

/// bedtools prints the sequences in the order of their first reads, and a track keeps that of the
/// sizes.
enum class Order { kOfReads, kOfSizes };

/// The depth of reads along the sequences, which lie end to end.
class Pileup {
 public:
  /// The arguments must outlive the object.
  Pileup(const Intervals& reads, const Reference& reference, const CoverageOptions& options,
         Order order, runtime::Job& job)
      : reference_(reference),
        options_(options),
        job_(job),
        starts_(job.budget()),
        ends_(job.budget()) {
    if (!std::isfinite(options.scale)) throw InputError("the scale must be a finite number");
    job.budget().acquire(reference.sequences.size() * 2 * sizeof(std::uint64_t));
    offsets_.resize(reference.sequences.size(), kUnplaced);
    if (order == Order::kOfSizes) place_the_rest();
    read(reads);
    place_the_rest();
    for_both([](PositionQueue& queue) { queue.finish(); });
  }

  [[nodiscard]] const std::string& origin() const { return origin_; }

  /// Calls `visit(region, depth)` for each longest run of one depth that is to have a value.
  template <class Visit>
  void for_each_run(Visit visit) {
    constexpr std::uint64_t kRunsBetweenReports = 1 << 16;
    std::uint64_t depth = 0;
    std::uint64_t runs = 0;
    for (const std::size_t sequence : order_) {
      const std::uint64_t first = offsets_[sequence];
      const std::uint64_t last = first + reference_.length(sequence);
      for (std::uint64_t begin = first, end = first; begin < last;) {
        std::uint64_t after = depth;
        for (; starts_.front() == end; starts_.pop()) ++after;
        for (; ends_.front() == end; ends_.pop()) --after;
        if (after != depth || end == last) {
          if (begin < end && (depth > 0 || options_.with_zeros)) {
            visit(Region{sequence, begin - first, end - first}, depth);
          }
          if (++runs % kRunsBetweenReports == 0) job_.report({"bases", end, length_});
          begin = end;
          depth = after;
        }
        end = std::min({starts_.front(), ends_.front(), last});
      }
    }
  }

 private:
  static constexpr std::uint64_t kUnplaced = UINT64_MAX;

  void read(Intervals wanted) {
    if (wanted.file.empty() != wanted.contents.has_value() || wanted.windows ||
        !wanted.regions.empty() || wanted.keep || !wanted.group_by.empty()) {
      throw InputError("reads are the records of one file, with no groups and no columns kept");
    }
    io::Input input = open_records(wanted, job_.execution());
    origin_ = input.origin();
    constexpr std::uint64_t kMostHeld = 1 << 20;
    const std::uint64_t most_held = std::min(job_.budget().left() / 128, kMostHeld);
    wanted.split = options_.part == ReadPart::kBlocks;
    wanted.stranded = options_.strand || options_.part >= ReadPart::kFivePrime;
    FileIntervals source(std::move(input), reference_, wanted, job_);
    IntervalBatch batch{
        .capacity = std::clamp<std::size_t>(most_held / 8, 1, IntervalBatch::kUsualCapacity)};
    for (std::uint64_t done = 0; !source.at_end(); done += batch.intervals.size()) {
      job_.report({"reads", done});
      batch.clear();
      try {
        source.fill(batch, true);
      } catch (const InputError& error) {
        throw InputError(error.what());  // The remedies of its causes are options of the tables.
      }
      batch.report_warnings(job_);
      for (const Interval& interval : batch.intervals) add_read(batch, interval);
      if (starts_.held() >= most_held) for_both([](PositionQueue& queue) { queue.spill(); });
    }
  }

  void add_read(const IntervalBatch& batch, const Interval& read) {
    if (!read.is_valid) return;
    if (options_.strand && (read.is_unstranded || read.strand != options_.strand)) return;
    place(read.region.sequence);
    for (Region piece : batch.pieces(read)) {
      if (piece.begin == piece.end) continue;
      if (options_.part >= ReadPart::kFivePrime) {
        const bool takes_start =
            (options_.part == ReadPart::kFivePrime) == (read.strand == Strand::kForward);
        piece.begin = takes_start ? piece.begin : piece.end - 1;
        piece.end = piece.begin + 1;
      }
      const auto [before, after] = cut_at_origin(piece, reference_.length(piece.sequence));
      add(before);
      add(after);
    }
  }

  void add(const Region& piece) {
    if (piece.begin == piece.end) return;
    starts_.add(offsets_[piece.sequence] + piece.begin);
    ends_.add(offsets_[piece.sequence] + piece.end);
  }

  void place(std::size_t sequence) {
    if (offsets_[sequence] != kUnplaced) return;
    offsets_[sequence] = length_;
    length_ += reference_.length(sequence) + 1;  // No position belongs to two of them.
    order_.push_back(sequence);
  }

  void place_the_rest() {
    for (std::size_t sequence = 0; sequence < offsets_.size(); ++sequence) place(sequence);
  }

  template <class Work>
  void for_both(Work work) {
    job_.workers().for_each(2,
                            [&](std::size_t task, unsigned) { work(task == 0 ? starts_ : ends_); });
  }

  const Reference& reference_;
  const CoverageOptions& options_;
  runtime::Job& job_;
  std::string origin_;
  /// Where each sequence starts.
  std::vector<std::uint64_t> offsets_;
  std::vector<std::size_t> order_;
  std::uint64_t length_ = 0;
  PositionQueue starts_;
  PositionQueue ends_;
};

}  // namespace

Track coverage(const Intervals& reads, const Sizes& sizes, const CoverageOptions& options,
               const Execution& execution) {
  runtime::Job job(execution, "the coverage of these reads");
  const runtime::DefaultFloatMode float_mode;
  const Reference reference = sequences_for_reads(sizes, job);
  Pileup pileup(reads, reference, options, Order::kOfSizes, job);
  TrackRows rows("the coverage", reference, job, TrackRows::kFewHeld);
  pileup.for_each_run([&](const Region& region, std::uint64_t depth) {
    rows.add_interval(region, static_cast<double>(depth) * options.scale);
  });
  TrackData track = std::move(rows).finish();
  track.origins = {pileup.origin(), sizes.origin};
  return track_of(std::move(track));
}

void write_coverage(const Intervals& reads, const Sizes& sizes, std::ostream& out,
                    const CoverageOptions& options, const Execution& execution) {
  constexpr std::uint64_t kRowsAtOnce = 4096;
  runtime::Job job(execution, "the coverage of these reads");
  const runtime::DefaultFloatMode float_mode;
  const Reference reference = sequences_for_reads(sizes, job);
  RowBuffer rows;
  std::uint64_t count = 0;
  std::size_t named = SIZE_MAX;
  std::string name;
  Pileup(reads, reference, options, Order::kOfReads, job)
      .for_each_run([&](const Region& region, std::uint64_t depth) {
        if (std::exchange(named, region.sequence) != region.sequence) {
          name.clear();
          append_as_field(reference.sequences.names().at(named), name);
        }
        rows.put(name);
        rows.put_fields({region.begin, region.end});
        if (options.scale == 1) {
          rows.put_fields({depth});
        } else {
          rows.put('\t');
          // bedtools multiplies in single precision, which now and then shows in the sixth digit.
          rows.put_rounded(static_cast<float>(depth) * static_cast<float>(options.scale));
        }
        rows.put('\n');
        if (++count % kRowsAtOnce == 0) rows.send_to(out);
      });
  rows.send_to(out);
}

}  // namespace accrue::count
