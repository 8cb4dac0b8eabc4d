#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "accrue/count/track.hpp"
#include "count/genome/sequences.hpp"
#include "count/paged_vector.hpp"
#include "count/track/totals.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// Bases of one sequence, from `begin` to just before `end`.
struct BaseRange {
  std::uint64_t begin;
  std::uint64_t end;
};

/// A row of a track. Those of a sequence are in order, and do not overlap.
struct TrackItem {
  std::uint64_t begin;
  std::uint64_t end;
  double value;
};

/// In the blocks that accrue makes.
inline constexpr std::size_t kItemsPerBlock = 1024;

/// The items of a track, in blocks. Thread-safe, and throws InputError for damage.
class TrackBlocks {
 public:
  struct Block {
    /// No two blocks of a sequence overlap.
    BaseRange bases;
    /// Where the source keeps it.
    std::uint64_t offset;
    std::uint64_t size;
  };

  /// What one thread finds and reads blocks with.
  class Reader {
   public:
    virtual ~Reader() = default;
    /// In order, the blocks that overlap any of `wanted`, which are in order and apart.
    [[nodiscard]] virtual std::vector<Block> touching(std::size_t sequence,
                                                      std::span<const BaseRange> wanted) = 0;
    /// They last until the next call.
    [[nodiscard]] virtual std::span<const TrackItem> items(std::size_t sequence,
                                                           const Block& block) = 0;
  };

  virtual ~TrackBlocks() = default;

  [[nodiscard]] virtual std::unique_ptr<Reader> reader() const = 0;
  /// The block's ExactSum as it is stored, or null if that takes reading the block.
  [[nodiscard]] virtual const std::uint64_t* total(const Block& /*block*/) const { return nullptr; }
  /// See Section::require_unchanged.
  virtual void require_unchanged() const {}
  /// As Track::memory_size.
  [[nodiscard]] virtual std::uint64_t memory_size() const = 0;
};

/// Whether any of `wanted`, which are in order and apart, overlaps `bases`.
[[nodiscard]] bool overlaps(std::span<const BaseRange> wanted, BaseRange bases);

/// Calls `visit`, in order, with each number from `next` to before `last` whose `bases_of` overlap
/// any of `wanted`. Both are in order and apart.
void for_each_touching(std::uint64_t next, std::uint64_t last, std::span<const BaseRange> wanted,
                       const auto& bases_of, const auto& visit) {
  for (const BaseRange range : wanted) {
    for (std::uint64_t past = last; next < past;) {
      const std::uint64_t middle = std::midpoint(next, past);
      bases_of(middle).end <= range.begin ? next = middle + 1 : past = middle;
    }
    for (; next < last && bases_of(next).begin < range.end; ++next) visit(next);
  }
}

/// What a Track holds.
struct TrackData : Reference {
  /// As `Track::read`.
  [[nodiscard]] static TrackData read(io::Input input, const TrackOptions& options,
                                      runtime::Job& job);

  void require_unchanged() const { blocks->require_unchanged(); }

  /// The number that `blocks` know a sequence by, unless only the sizes have it.
  [[nodiscard]] std::optional<std::size_t> stored_number(std::size_t sequence) const {
    if (!stored_sequences) return sequence;
    return sequences.counterpart(sequence, *stored_sequences);
  }

  /// Calls `visit` with the items of each block of a sequence, in order.
  void for_each_block(std::size_t sequence, const runtime::Job& job,
                      const std::function<void(std::span<const TrackItem>)>& visit) const;

  std::shared_ptr<const TrackBlocks> blocks;
  /// The list by which the blocks number their sequences, where sizes have made another of it.
  std::optional<SequenceList> stored_sequences{};
};

struct Track::Data : TrackData {
  static const Data& of(const Track& owner) { return *owner.data_; }
  friend const TrackData& data_of(const Track& owner) { return of(owner); }
  static Track owner_of(TrackData data) { return Track(Data{std::move(data)}); }
  friend Track track_of(TrackData data) { return owner_of(std::move(data)); }
};
Track track_of(TrackData data);
const TrackData& data_of(const Track& owner);

/// Reads bedGraph or wiggle, or a mixture, as `Track::read` does.
[[nodiscard]] TrackData read_text_track(io::Input input, std::optional<Reference> known,
                                        std::size_t value_column, runtime::Job& job);

/// Whether `input`, none of which has been read, starts as one does.
[[nodiscard]] bool looks_like_text_track(io::Input& input);

/// Some bases whose signal goes into an answer.
struct SignalPiece {
  Region region;
  std::uint64_t answer : 56;
  /// `sum_signal` notes here in which part of its sequence the answer begins.
  std::uint64_t zone : 8 = 0;
};

/// About what `sum_signal` takes for each piece, with the piece itself.
[[nodiscard]] inline std::size_t bytes_per_piece(const Gathering& gathering) {
  return 320 + (gathering.extremes ? 64 : 0) + (gathering.squares ? 192 : 0);
}

/// Is called on several threads at once. Answers come in no order, so it is also told of one that
/// will come `soon`, whose memory it may ask for.
using TakeTotals = std::function<void(std::size_t answer, const Totals& totals, std::size_t soon)>;

/// Puts each answer in its place among `answers`.
[[nodiscard]] inline TakeTotals signals_into(std::span<Signal> answers) {
  return [answers](std::size_t answer, const Totals& totals, std::size_t soon) {
    __builtin_prefetch(&answers[soon], 1);
    __builtin_prefetch(&answers[soon].deviation, 1);
    answers[answer] = totals.signal();
  };
}

/// Gives `take` the totals of each answer that has pieces. Those of one answer are together in the
/// list, and on one sequence of the track, whose end they may pass. The list is left in another
/// order.
void sum_signal(const TrackData& track, PagedVector<SignalPiece>& pieces,
                const Gathering& gathering, runtime::Job& job, const TakeTotals& take);

}  // namespace accrue::count
