// A piece's sum is the difference of the running totals at its two ends. Only the blocks that some
// piece touches are counted in, which leaves every such difference as it is. The threads read those
// blocks, each once, and note the total within the block at each end that lies in it.
#include <algorithm>
#include <bit>
#include <numeric>

#include "count/track/exact_sum.hpp"
#include "count/track/track_data.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kBlocksPerTask = 16;
constexpr std::size_t kPiecesPerTask = 4096;

class SequenceSums {
 public:
  /// End 2i is the begin of piece i, and end 2i + 1 its end.
  SequenceSums(const TrackData& track, std::span<const SignalPiece> pieces, runtime::Job& job)
      : track_(track),
        pieces_(pieces),
        sequence_(track.stored_number(pieces.front().region.sequence)),
        job_(job),
        reserved_(job.budget()),
        ends_(2 * pieces.size()) {
    sort_ends();
    if (sequence_) blocks_ = track.blocks->touching(*sequence_, covered_ranges());
    constexpr std::size_t kBytesPerBlock = 256;
    reserved_.add(kBytesPerBlock * blocks_.size());
    totals_.resize(blocks_.size());
    places_.resize(ends_.size());
    place_ends();
  }

  void read_blocks(std::span<std::unique_ptr<TrackBlocks::Reader>> readers) {
    stored_.resize((blocks_.size() + kBlocksPerTask - 1) / kBlocksPerTask);
    job_.workers().for_each(stored_.size(), [&](std::size_t task, unsigned worker) {
      job_.report({"blocks", task * kBlocksPerTask, blocks_.size()});
      if (!readers[worker]) readers[worker] = track_.blocks->reader();
      for (std::size_t block = task * kBlocksPerTask;
           block < std::min((task + 1) * kBlocksPerTask, blocks_.size()); ++block) {
        read_block(block, *readers[worker], stored_[task]);
      }
    });
    ExactSum before;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const std::size_t total = std::exchange(totals_[block], before.store(running_));
      before.add<1>(total == kNotStored ? track_.blocks->total(blocks_[block])
                                        : &stored_[block / kBlocksPerTask][total]);
    }
    totals_.push_back(before.store(running_));
  }

  void answer(std::span<Signal> answers) const {
    job_.workers().for_each(
        (pieces_.size() + kPiecesPerTask - 1) / kPiecesPerTask, [&](std::size_t task, unsigned) {
          const auto goes_on = [&](std::size_t at) {
            return at > 0 && at < pieces_.size() && pieces_[at].answer == pieces_[at - 1].answer;
          };
          std::size_t at = task * kPiecesPerTask;
          while (goes_on(at)) ++at;
          for (ExactSum sum; at < std::min((task + 1) * kPiecesPerTask, pieces_.size());
               sum.clear()) {
            std::uint64_t length = 0;
            do {
              length += pieces_[at].region.end - pieces_[at].region.begin;
              add_up_to<-1>(2 * at, sum);
              add_up_to<1>(2 * at + 1, sum);
            } while (goes_on(++at));
            answers[pieces_[at - 1].answer] = sum.signal(length);
          }
        });
  }

 private:
  static constexpr std::size_t kNotStored = SIZE_MAX;

  struct End {
    std::uint64_t position;
    std::size_t number;
  };
  /// The first block that does not lie wholly before an end, and the total of its part that does.
  struct Place {
    std::size_t block;
    std::size_t part = kNotStored;
  };

  /// Positions are spread evenly enough that buckets leave little to sort.
  void sort_ends() {
    const auto position = [&](std::size_t end) {
      return end % 2 == 0 ? pieces_[end / 2].region.begin : pieces_[end / 2].region.end;
    };
    std::uint64_t last = 0;
    for (const SignalPiece& piece : pieces_) last = std::max(last, piece.region.end);
    const int shift = static_cast<int>(std::bit_width(last / (ends_.size() / 64 + 1)));
    std::vector<std::size_t> starts((last >> shift) + 3);
    for (std::size_t end = 0; end < ends_.size(); ++end) ++starts[(position(end) >> shift) + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::size_t end = 0; end < ends_.size(); ++end)
      ends_[starts[(position(end) >> shift) + 1]++] = {position(end), end};
    constexpr std::size_t kBucketsPerTask = 128;
    job_.workers().for_each(starts.size() / kBucketsPerTask + 1, [&](std::size_t task, unsigned) {
      for (std::size_t bucket = task * kBucketsPerTask;
           bucket < std::min((task + 1) * kBucketsPerTask, starts.size() - 1); ++bucket) {
        std::ranges::sort(std::span(ends_).first(starts[bucket + 1]).subspan(starts[bucket]), {},
                          &End::position);
      }
    });
  }

  [[nodiscard]] std::vector<BaseRange> covered_ranges() const {
    std::vector<BaseRange> ranges;
    std::int64_t depth = 0;
    for (std::size_t at = 0; at + 1 < ends_.size(); ++at) {
      depth += ends_[at].number % 2 == 0 ? 1 : -1;
      const BaseRange next{ends_[at].position, ends_[at + 1].position};
      if (depth <= 0 || next.begin == next.end) continue;
      if (ranges.empty() || ranges.back().end < next.begin) ranges.push_back(next);
      ranges.back().end = next.end;
    }
    return ranges;
  }

  void place_ends() {
    std::size_t next = 0;
    for (std::size_t block = 0; block <= blocks_.size(); ++block) {
      first_ends_.push_back(next);
      for (; next < ends_.size() &&
             (block == blocks_.size() || ends_[next].position < blocks_[block].bases.end);
           ++next) {
        places_[ends_[next].number].block = block;
      }
    }
  }

  void read_block(std::size_t block, TrackBlocks::Reader& reader,
                  std::vector<std::uint64_t>& stored) {
    std::size_t next = first_ends_[block];
    const std::size_t last = first_ends_[block + 1];
    totals_[block] = kNotStored;
    const bool has_total = track_.blocks->total(blocks_[block]) != nullptr;
    if (has_total && next == last) return;
    ExactSum sum;
    for (const TrackItem& item : reader.items(sequence_.value(), blocks_[block])) {
      std::uint64_t done = item.begin;
      for (; next < last && ends_[next].position < item.end; ++next) {
        const std::uint64_t reached = std::max(ends_[next].position, done);
        sum.add(item.value, reached - std::exchange(done, reached));
        places_[ends_[next].number].part = sum.store(stored);
      }
      if (has_total && next == last) return;
      sum.add(item.value, item.end - done);
    }
    totals_[block] = sum.store(stored);
    for (; next < last; ++next) places_[ends_[next].number].part = totals_[block];
  }

  template <int kSign>
  void add_up_to(std::size_t end, ExactSum& sum) const {
    const auto [block, part] = places_[end];
    sum.add<kSign>(&running_[totals_[block]]);
    if (part != kNotStored) sum.add<kSign>(&stored_[block / kBlocksPerTask][part]);
  }

  const TrackData& track_;
  std::span<const SignalPiece> pieces_;
  std::optional<std::size_t> sequence_;
  runtime::Job& job_;
  runtime::Reservation reserved_;
  /// By position.
  std::vector<End> ends_;
  /// By the number of an end.
  std::vector<Place> places_;
  std::vector<TrackBlocks::Block> blocks_;
  /// For each block, the first of `ends_` that is placed in it.
  std::vector<std::size_t> first_ends_;
  /// The totals that each task has stored, and those of all the blocks before each.
  std::vector<std::vector<std::uint64_t>> stored_;
  std::vector<std::uint64_t> running_;
  /// For each block, where its own total is stored, and later where that of all before it is.
  std::vector<std::size_t> totals_;
};

}  // namespace

void sum_signal(const TrackData& track, std::span<const SignalPiece> pieces,
                std::span<Signal> answers, runtime::Job& job) {
  const auto sequence_of = [](const SignalPiece& piece) { return piece.region.sequence; };
  std::vector<SignalPiece> sorted;
  if (!std::ranges::is_sorted(pieces, {}, sequence_of)) {
    sorted.assign(pieces.begin(), pieces.end());
    std::ranges::stable_sort(sorted, {}, sequence_of);
    pieces = sorted;
  }
  std::vector<std::unique_ptr<TrackBlocks::Reader>> readers(job.workers().count());
  while_unchanged(track, [&] {
    while (!pieces.empty()) {
      const auto count =
          std::ranges::upper_bound(pieces, sequence_of(pieces.front()), {}, sequence_of) -
          pieces.begin();
      SequenceSums sums(track, pieces.first(count), job);
      sums.read_blocks(readers);
      sums.answer(answers);
      pieces = pieces.subspan(count);
    }
  });
}

}  // namespace accrue::count
