// A piece's sum is the difference of the running totals at its two ends. Only the blocks that some
// piece touches are counted in, which leaves every such difference as it is. The threads read those
// blocks, each once, and note the total within the block at each end that lies in it.
//
// Extremes cannot be subtracted. The ends and the blocks' edges cut the sequence into stretches,
// which are the leaves of a segment tree, so a piece costs the logarithm of the batch's size.
//
// A batch of short pieces is first cut into parts that lie close together. One thread takes all the
// steps for a part, in arrays that fit its cache.
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "count/track/track_data.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kBlocksPerTask = 16;
constexpr std::size_t kPiecesPerTask = 4096;

using Words = PagedVector<std::uint64_t>;
using Readers = std::span<std::unique_ptr<TrackBlocks::Reader>>;

/// A stable sort by a whole number, with a pass for each 8 to 14 bits of the largest.
template <class Item>
void radix_sort(PagedVector<Item>& items, const auto& key_of) {
  if (std::ranges::is_sorted(items, {}, key_of)) return;
  if (items.size() < 256) return static_cast<void>(std::ranges::stable_sort(items, {}, key_of));
  std::uint64_t any = 0;
  for (const Item& item : items) any |= key_of(item);
  const int width = static_cast<int>(std::bit_width(any));
  const int most_bits = std::clamp(static_cast<int>(std::bit_width(items.size())) - 4, 8, 14);
  const int passes = (width + most_bits - 1) / most_bits;
  const int bits = (width + passes - 1) / passes;
  PagedVector<Item> sorted(items.size());
  for (int shift = 0; shift < width; shift += bits) {
    const auto digit_of = [&](const Item& item) {
      return key_of(item) >> shift & ((1U << bits) - 1);
    };
    std::vector<std::size_t> starts(std::size_t{1} << bits);
    for (const Item& item : items) ++starts[digit_of(item)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
    for (const Item& item : items) sorted[starts[digit_of(item)]++] = item;
    items.swap(sorted);
  }
}

class SequenceSums {
 public:
  /// End 2i is the begin of piece i, and end 2i + 1 its end.
  SequenceSums(const TrackData& track, std::span<const SignalPiece> pieces,
               const Gathering& gathering, TrackBlocks::Reader& reader, runtime::Job& job)
      : track_(track),
        pieces_(pieces),
        gathering_(gathering),
        sequence_(track.stored_number(pieces.front().region.sequence)),
        job_(job),
        reserved_(job.budget()),
        places_(2 * pieces.size()) {
    sort_ends();
    if (sequence_) blocks_ = reader.touching(*sequence_, covered_ranges());
    reserved_.add((gathering.squares ? 512 : 256) * blocks_.size());
    totals_.resize(blocks_.size());
    if (gathering.extremes) tree_.resize(2 * leaves());
    place_ends();
  }

  void read_blocks(Readers readers) {
    owners_.resize((blocks_.size() + kBlocksPerTask - 1) / kBlocksPerTask);
    stored_.resize(owners_.size() > 1 ? readers.size() : 1);
    job_.workers().for_each(owners_.size(), [&](std::size_t task, unsigned worker) {
      const std::size_t first = task * kBlocksPerTask;
      job_.report({"blocks", first, blocks_.size()});
      if (!readers[worker]) readers[worker] = track_.blocks->reader();
      owners_[task] = worker;
      // As a local, its end shares no cache line with another thread's.
      Words stored = std::move(stored_[worker]);
      constexpr std::size_t kUsualWords = ExactSum::kHeadWords + 4;
      stored.reserve(kUsualWords * leaves() / stored_.size());
      Totals totals(gathering_);
      for (std::size_t block = first; block < std::min(first + kBlocksPerTask, blocks_.size());
           ++block, totals.clear())
        read_block(block, *readers[worker], totals, stored);
      stored_[worker] = std::move(stored);
    });
    Totals before(gathering_);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      const std::size_t total = std::exchange(totals_[block], before.store(running_));
      before.add<1>(total == kNotStored ? known_total(block) : stored_at(block, total));
    }
    totals_.push_back(before.store(running_));
    for (std::size_t node = tree_.size() / 2; node-- > 1;) {
      tree_[node] = tree_[2 * node];
      tree_[node].add(tree_[2 * node + 1]);
    }
  }

  void answer(const TakeTotals& take) const {
    job_.workers().for_each(
        (pieces_.size() + kPiecesPerTask - 1) / kPiecesPerTask, [&](std::size_t task, unsigned) {
          const auto goes_on = [&](std::size_t at) {
            return at > 0 && at < pieces_.size() && pieces_[at].answer == pieces_[at - 1].answer;
          };
          std::size_t at = task * kPiecesPerTask;
          while (goes_on(at)) ++at;
          for (Totals totals(gathering_);
               at < std::min((task + 1) * kPiecesPerTask, pieces_.size()); totals.clear()) {
            do {
              add_piece(at, totals);
            } while (goes_on(++at));
            take(pieces_[at - 1].answer, totals,
                 pieces_[std::min(at + 8, pieces_.size() - 1)].answer);
          }
        });
  }

 private:
  static constexpr std::uint32_t kNotStored = UINT32_MAX;

  struct End {
    std::uint64_t position;
    std::uint32_t number;
    /// The pieces that begin here, less those that end.
    std::int32_t opens;
  };
  struct Place {
    /// The first that does not lie wholly before the end.
    std::uint32_t block;
    /// Where the total of its part that does is stored.
    std::uint32_t part = kNotStored;
    /// The stretches that lie before the end.
    std::uint32_t leaf;
  };

  /// Such a piece has no end of its own for its begin. The bins of a row are so.
  [[nodiscard]] bool follows_last(std::size_t piece) const {
    return piece > 0 && pieces_[piece].region.begin == pieces_[piece - 1].region.end;
  }
  [[nodiscard]] std::size_t leaves() const { return ends_.size() + blocks_.size() + 1; }

  void sort_ends() {
    ends_.reserve(places_.size());
    for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) {
      if (follows_last(piece)) {
        ends_.back().opens = 0;
      } else {
        ends_.push_back({pieces_[piece].region.begin, 2 * piece, 1});
      }
      ends_.push_back({pieces_[piece].region.end, 2 * piece + 1, -1});
    }
    radix_sort(ends_, [](const End& end) { return end.position; });
  }

  [[nodiscard]] std::vector<BaseRange> covered_ranges() const {
    std::vector<BaseRange> ranges;
    std::int64_t depth = 0;
    for (std::size_t at = 0; at + 1 < ends_.size(); ++at) {
      depth += ends_[at].opens;
      const BaseRange next{ends_[at].position, ends_[at + 1].position};
      if (depth <= 0 || next.begin == next.end) continue;
      if (ranges.empty() || ranges.back().end < next.begin) ranges.push_back(next);
      ranges.back().end = next.end;
    }
    return ranges;
  }

  void place_ends() {
    first_ends_.reserve(blocks_.size() + 1);
    std::uint32_t next = 0;
    for (std::uint32_t block = 0; block <= blocks_.size(); ++block) {
      first_ends_.push_back(next);
      for (; next < ends_.size() &&
             (block == blocks_.size() || ends_[next].position < blocks_[block].bases.end);
           ++next) {
        places_[ends_[next].number] = {.block = block, .leaf = next + block + 1};
      }
    }
  }

  /// Null unless the track keeps all that is to be gathered of a block.
  [[nodiscard]] const std::uint64_t* known_total(std::size_t block) const {
    if (gathering_.extremes || gathering_.squares) return nullptr;
    const std::uint64_t* total = track_.blocks->total(blocks_[block]);
    return total == nullptr || (gathering_.only_finite && !ExactSum::is_finite(total)) ? nullptr
                                                                                       : total;
  }

  void read_block(std::size_t block, TrackBlocks::Reader& reader, Totals& totals, Words& stored) {
    std::size_t next = first_ends_[block];
    const std::size_t last = first_ends_[block + 1];
    totals_[block] = kNotStored;
    const bool has_total = known_total(block) != nullptr;
    if (has_total && next == last) return;
    Extremes* const stretches = gathering_.extremes ? &tree_[leaves() + block] : nullptr;
    const auto add = [&](double value, std::uint64_t bases) __attribute__((always_inline)) {
      totals.add(value, bases);
      if (stretches != nullptr && bases > 0) stretches[next].add({value, value});
    };
    const auto position_of = [&](std::size_t end) {
      return end < last ? ends_[end].position : UINT64_MAX;
    };
    std::uint64_t position = position_of(next);
    for (auto items = reader.items(sequence_.value(), blocks_[block]); !items.empty();
         items = items.subspan(1)) {
      totals.add_usual(items, position);
      if (items.empty()) break;
      const auto [begin, end, value] = items.front();
      if (gathering_.only_finite && !std::isfinite(value)) continue;
      std::uint64_t done = begin;
      for (; position < end; position = position_of(++next)) {
        const std::uint64_t reached = std::max(position, done);
        add(value, reached - std::exchange(done, reached));
        places_[ends_[next].number].part = totals.store(stored);
      }
      if (has_total && next == last) return;
      add(value, end - done);
    }
    totals_[block] = totals.store(stored);
    for (; next < last; ++next) places_[ends_[next].number].part = totals_[block];
  }

  [[nodiscard]] const std::uint64_t* stored_at(std::size_t block, std::size_t offset) const {
    return &stored_[owners_[block / kBlocksPerTask]][offset];
  }
  [[nodiscard]] const std::uint64_t* part_at(const Place& place) const {
    return stored_at(place.block, place.part);
  }

  void add_piece(std::size_t piece, Totals& totals) const {
    constexpr std::size_t kAhead = 16;
    for (std::size_t end = 2 * piece + kAhead;
         end < std::min(2 * piece + kAhead + 2, places_.size()); ++end) {
      if (places_[end].part == kNotStored) continue;
      __builtin_prefetch(part_at(places_[end]));
      __builtin_prefetch(part_at(places_[end]) + ExactSum::kHeadWords + 1);
    }
    const Place& begin = places_[follows_last(piece) ? 2 * piece - 1 : 2 * piece];
    const Place& end = places_[2 * piece + 1];
    totals.length += pieces_[piece].region.end - pieces_[piece].region.begin;
    if (begin.block != end.block) {
      totals.add<-1>(&running_[totals_[begin.block]]);
      totals.add<1>(&running_[totals_[end.block]]);
    }
    if (begin.part != kNotStored) totals.add<-1>(part_at(begin));
    if (end.part != kNotStored) totals.add<1>(part_at(end));
    if (!gathering_.extremes) return;
    for (std::size_t left = leaves() + begin.leaf, right = leaves() + end.leaf; left < right;
         left /= 2, right /= 2) {
      if (left % 2 == 1) totals.extremes.add(tree_[left++]);
      if (right % 2 == 1) totals.extremes.add(tree_[--right]);
    }
  }

  const TrackData& track_;
  std::span<const SignalPiece> pieces_;
  Gathering gathering_;
  std::optional<std::size_t> sequence_;
  runtime::Job& job_;
  runtime::Reservation reserved_;
  /// By position.
  PagedVector<End> ends_;
  /// By the number of an end.
  PagedVector<Place> places_;
  std::vector<TrackBlocks::Block> blocks_;
  /// For each block, the first of `ends_` that is placed in it.
  std::vector<std::size_t> first_ends_;
  /// The totals that each thread has stored, and the thread that took each task.
  std::vector<Words> stored_;
  std::vector<unsigned> owners_;
  /// Those of all the blocks before each.
  Words running_;
  /// For each block, where its own total is stored, and later where that of all before it is.
  std::vector<std::size_t> totals_;
  /// Node n joins nodes 2n and 2n + 1, and the second half are the stretches.
  std::vector<Extremes> tree_;
};

/// Sorts them by sequence, and then by zone. A zone is several times as long as any answer, so few
/// blocks are needed by two.
void sort_into_zones(PagedVector<SignalPiece>& pieces) {
  constexpr int kZoneBits = 7;
  constexpr int kLeastShift = 16;
  constexpr int kAnswersInZoneBits = 3;
  std::uint64_t longest = 0;
  std::uint64_t furthest = 0;
  BaseRange span{};
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const auto [sequence, begin, end] = pieces[at].region;
    const bool goes_on = at > 0 && pieces[at].answer == pieces[at - 1].answer;
    span = goes_on ? BaseRange{std::min(span.begin, begin), std::max(span.end, end)}
                   : BaseRange{begin, end};
    longest = std::max(longest, span.end - span.begin);
    furthest = std::max(furthest, begin);
  }
  const int width = static_cast<int>(std::bit_width(furthest));
  const int shift = std::max({kLeastShift, width - kZoneBits,
                              static_cast<int>(std::bit_width(longest)) + kAnswersInZoneBits});
  for (std::size_t at = 0; shift < width && at < pieces.size(); ++at) {
    const bool goes_on = at > 0 && pieces[at].answer == pieces[at - 1].answer;
    pieces[at].zone = goes_on ? pieces[at - 1].zone : pieces[at].region.begin >> shift;
  }
  radix_sort(pieces, [bits = std::max(width - shift, 0)](const SignalPiece& piece) {
    return std::uint64_t{piece.region.sequence} << bits | piece.zone;
  });
}

/// Takes off the first zones of a sequence, as many as are worth a task.
std::span<const SignalPiece> take_part(std::span<const SignalPiece>& left) {
  std::size_t count = 1;
  while (count < left.size() && left[count].region.sequence == left.front().region.sequence &&
         (count < kPiecesPerTask || left[count].zone == left[count - 1].zone))
    ++count;
  return std::exchange(left, left.subspan(count)).first(count);
}

}  // namespace

void sum_signal(const TrackData& track, PagedVector<SignalPiece>& pieces,
                const Gathering& gathering, runtime::Job& job, const TakeTotals& take) {
  sort_into_zones(pieces);
  const std::size_t workers = job.workers().count();
  // The threads share a part that has many of the pieces, and take the others one each.
  std::vector<std::span<const SignalPiece>> shared;
  std::vector<std::span<const SignalPiece>> others;
  for (std::span<const SignalPiece> left = pieces; !left.empty();) {
    const auto part = take_part(left);
    (part.size() * 4 * workers >= pieces.size() ? shared : others).push_back(part);
  }
  std::vector<std::unique_ptr<TrackBlocks::Reader>> readers(workers);
  const auto sum = [&](std::span<const SignalPiece> part, Readers own) {
    if (!own.front()) own.front() = track.blocks->reader();
    SequenceSums sums(track, part, gathering, *own.front(), job);
    sums.read_blocks(own);
    sums.answer(take);
  };
  while_unchanged(track, [&] {
    for (const auto part : shared) sum(part, readers);
    job.workers().for_each(others.size(), [&](std::size_t at, unsigned worker) {
      sum(others[at], Readers(readers).subspan(worker));
    });
  });
}

}  // namespace accrue::count
