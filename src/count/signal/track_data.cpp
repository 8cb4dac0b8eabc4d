#include "count/signal/track_data.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "accrue/error.hpp"
#include "count/intervals/sequence_finder.hpp"
#include "count/signal/bigwig_reader.hpp"
#include "count/signal/item_table.hpp"
#include "count/signal/text_track.hpp"
#include "runtime/float_mode.hpp"

namespace accrue::count {

namespace {

/// The blocks of a track, under the numbers that its sequences have in a longer list.
class Renumbered final : public TrackBlocks {
 public:
  Renumbered(const TrackData& track, SequenceList all)
      : own_(track.sequences), all_(std::move(all)), blocks_(track.blocks) {}

  [[nodiscard]] std::vector<Block> touching(std::size_t sequence,
                                            std::span<const Stretch> wanted) const override {
    const auto own = own_number(sequence);
    return own ? blocks_->touching(*own, wanted) : std::vector<Block>();
  }

  [[nodiscard]] std::unique_ptr<Reader> reader() const override {
    struct Translator final : Reader {
      explicit Translator(const Renumbered& blocks) : owner(blocks) {}
      std::span<const TrackItem> items(std::size_t sequence, const Block& block) override {
        return own->items(owner.own_number(sequence).value(), block);
      }
      const Renumbered& owner;
      std::unique_ptr<Reader> own = owner.blocks_->reader();
    };
    return std::make_unique<Translator>(*this);
  }

  [[nodiscard]] const std::uint64_t* total(const Block& block) const override {
    return blocks_->total(block);
  }
  void require_unchanged() const override { blocks_->require_unchanged(); }
  [[nodiscard]] std::uint64_t memory_size() const override {
    return blocks_->memory_size() + own_.private_bytes();
  }

 private:
  [[nodiscard]] std::optional<std::uint32_t> own_number(std::size_t sequence) const {
    return own_.names().find(all_.names().at(sequence));
  }

  SequenceList own_;
  SequenceList all_;
  std::shared_ptr<const TrackBlocks> blocks_;
};

TrackData with_sizes(const TrackData& track, const Reference& sizes, runtime::Job& job) {
  for (std::size_t at = 0; !track.has_lengths && at < track.sequences.size(); ++at) {
    const std::string_view name = track.sequences.names().at(at);
    if (sizes.sequences.names().find(name)) continue;
    throw InputError(track.source + ": " + SequenceFinder(sizes, job.budget()).why_unknown(name));
  }
  const Reference all =
      joint_reference(std::array<Reference, 2>{sizes, track}, track.source, job.budget());
  return {all, std::make_shared<Renumbered>(track, all.sequences)};
}

TrackData open_saved_track(io::Input input, runtime::Job& job) {
  SavedIndex file(std::move(input), job);
  return open_track(file);
}

}  // namespace

bool overlaps(std::span<const Stretch> wanted, Stretch bases) {
  const auto next = std::ranges::upper_bound(wanted, bases.begin, {}, &Stretch::end);
  return next != wanted.end() && next->begin < bases.end;
}

TrackData TrackData::read(io::Input input, const TrackOptions& options, runtime::Job& job) {
  const runtime::DefaultFloatMode float_mode;
  const auto& [sizes, value_column] = options;
  const auto known = sizes.sequences.empty()
                         ? std::nullopt
                         : std::optional(reference_of(sizes.sequences, job.budget()));
  const bool is_index = SavedIndex::is_in(input);
  if (!is_index && !has_signature(input, kBigWigSignature)) {
    return read_text_track(std::move(input), known, value_column, job);
  }
  if (value_column != 0) {
    throw InputError(input.name() + ": only bedGraph has columns of values to choose from");
  }
  const TrackData track =
      is_index ? open_saved_track(std::move(input), job) : open_bigwig(std::move(input), job);
  return known ? with_sizes(track, *known, job) : track;
}

void TrackData::for_each_block(std::size_t sequence, const runtime::Job& job,
                               const std::function<void(std::span<const TrackItem>)>& visit) const {
  const auto reader = blocks->reader();
  for (const auto& block : blocks->touching(sequence, std::array{Stretch{0, UINT64_MAX}})) {
    job.report({"bases", sequences.place_of(sequence).start + block.bases.begin,
                sequences.total_length()});
    visit(reader->items(sequence, block));
  }
  blocks->require_unchanged();
}

}  // namespace accrue::count
