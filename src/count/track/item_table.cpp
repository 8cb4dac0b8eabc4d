#include "count/track/item_table.hpp"

#include <utility>

namespace accrue::count {
namespace {

/// The last section is one of these.
constexpr std::string_view kTrackWithLengths = "a track with lengths";
constexpr std::string_view kTrackWithoutLengths = "a track without lengths";
constexpr std::size_t kTrackSections = 12;

/// A Block's offset is its number.
class ItemTable final : public TrackBlocks {
 public:
  ItemTable(Section first_blocks, Section blocks, Section items, Section totals)
      : first_blocks_(std::move(first_blocks)),
        blocks_(std::move(blocks)),
        items_(std::move(items)),
        totals_(std::move(totals)) {}

  [[nodiscard]] std::unique_ptr<Reader> reader() const override {
    struct InPlace final : Reader {
      explicit InPlace(const ItemTable& owner) : table(owner) {}
      std::vector<Block> touching(std::size_t sequence,
                                  std::span<const BaseRange> wanted) override {
        const auto bounds = table.first_blocks_.read<std::uint64_t>(sequence, 2);
        table.first_blocks_.require(bounds[0] <= bounds[1]);
        std::vector<Block> found;
        for_each_touching(
            bounds[0], bounds[1], wanted, [&](std::uint64_t at) { return table.stored(at).bases; },
            [&](std::uint64_t at) { found.push_back({table.stored(at).bases, at, 0}); });
        return found;
      }
      std::span<const TrackItem> items(std::size_t /*sequence*/, const Block& block) override {
        const StoredBlock& place = table.stored(block.offset);
        return table.items_.read<TrackItem>(place.first_item, place.items);
      }
      const ItemTable& table;
    };
    return std::make_unique<InPlace>(*this);
  }

  [[nodiscard]] const std::uint64_t* total(const Block& block) const override {
    const std::uint64_t first = stored(block.offset).first_word;
    const std::size_t size =
        ExactSum::size_of(totals_.read<std::uint64_t>(first, ExactSum::kHeadWords));
    totals_.require(size > 0);
    return totals_.read<std::uint64_t>(first, size).data();
  }

  void require_unchanged() const override { items_.require_unchanged(); }

  [[nodiscard]] std::uint64_t memory_size() const override {
    return items_.is_saved() ? 0 : blocks_.size() + items_.size() + totals_.size();
  }

 private:
  [[nodiscard]] const StoredBlock& stored(std::uint64_t number) const {
    return blocks_.at<StoredBlock>(number);
  }

  /// For each sequence, and one more.
  Section first_blocks_;
  Section blocks_;
  Section items_;
  Section totals_;
};

std::string_view mark_of(const SavedIndex& file) {
  const Section& last = file.sections().back();
  const auto mark = last.read<char>(0, std::min<std::uint64_t>(last.size(), 64));
  return {mark.data(), mark.size()};
}

}  // namespace

BlockListBuilder::BlockListBuilder(runtime::MemoryBudget& budget)
    : first_blocks_(budget), blocks_(budget), totals_(budget) {}

void BlockListBuilder::add(std::size_t sequence, const TrackItem& item) {
  if (first_blocks_.size() <= sequence || open_.items == kItemsPerBlock) end_block();
  while (first_blocks_.size() <= sequence) first_blocks_.push_back(blocks_.size());
  if (open_.items++ == 0) open_.bases.begin = item.begin;
  open_.bases.end = item.end;
  sum_.add(item.value, item.end - item.begin);
}

void BlockListBuilder::end_block() {
  if (open_.items == 0) return;
  std::vector<std::uint64_t> words;
  sum_.store(words);
  sum_.clear();
  totals_.append(words);
  blocks_.push_back(std::exchange(open_, {{}, open_.first_item + open_.items, 0, totals_.size()}));
}

BlockList BlockListBuilder::finish(std::size_t sequences) && {
  end_block();
  while (first_blocks_.size() <= sequences) first_blocks_.push_back(blocks_.size());
  return {Section::of(std::move(first_blocks_)), Section::of(std::move(blocks_)),
          Section::of(std::move(totals_)), open_.first_item};
}

std::shared_ptr<const TrackBlocks> item_table(BlockList list, Section items) {
  return std::make_shared<ItemTable>(std::move(list.first_blocks), std::move(list.blocks),
                                     std::move(items), std::move(list.totals));
}

std::vector<SectionToSave> track_sections(const TrackData& track, runtime::Job& job) {
  BlockListBuilder builder(job.budget());
  for (std::size_t sequence = 0; sequence < track.sequences.size(); ++sequence) {
    track.for_each_block(sequence, job, [&](std::span<const TrackItem> items) {
      for (const TrackItem& item : items) builder.add(sequence, item);
    });
  }
  const BlockList list = std::move(builder).finish(track.sequences.size());
  // The items may be too many to hold, so they are read again as they are saved.
  const auto send_items = [track, &job](const SectionToSave::Sink& sink) {
    for (std::size_t sequence = 0; sequence < track.sequences.size(); ++sequence) {
      track.for_each_block(sequence, job, [&](std::span<const TrackItem> items) {
        sink({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
      });
    }
  };
  std::vector<Section> names;
  track.sequences.add_sections(names);
  std::vector<SectionToSave> sections(names.begin(), names.end());
  sections.insert(sections.end(),
                  {list.first_blocks,
                   list.blocks,
                   {list.items * sizeof(TrackItem), send_items},
                   list.totals,
                   Section::of(track.has_lengths ? kTrackWithLengths : kTrackWithoutLengths)});
  return sections;
}

TrackData open_track(SavedIndex file) {
  if (file.content() == IndexContent::kGenome || file.sections().size() < kTrackSections ||
      (mark_of(file) != kTrackWithLengths && mark_of(file) != kTrackWithoutLengths)) {
    file.refuse_content(", not of a track");
  }
  file.skip_to_last(kTrackSections);
  Reference reference{file.name(), SequenceList(file, Naming::kFullHeader),
                      mark_of(file) == kTrackWithLengths};
  // Braces take the sections in order.
  return {std::move(reference), std::make_shared<ItemTable>(
                                    ItemTable{file.next(), file.next(), file.next(), file.next()})};
}

}  // namespace accrue::count
