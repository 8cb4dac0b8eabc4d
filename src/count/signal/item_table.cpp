#include "count/signal/item_table.hpp"

#include <numeric>

#include "count/signal/exact_sum.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kItemsPerBlock = 1024;
/// The last section is one of these.
constexpr std::string_view kTrackWithLengths = "a track with lengths";
constexpr std::string_view kTrackWithoutLengths = "a track without lengths";
constexpr std::size_t kTrackSections = 12;

struct StoredBlock {
  Stretch bases;
  std::uint64_t first_item;
  std::uint64_t items;
  std::uint64_t first_word;
};

/// A Block's offset is its number.
class ItemTable final : public TrackBlocks {
 public:
  ItemTable(Section first_blocks, Section blocks, Section items, Section totals)
      : first_blocks_(std::move(first_blocks)),
        blocks_(std::move(blocks)),
        items_(std::move(items)),
        totals_(std::move(totals)) {}

  void add_sections(std::vector<Section>& sections) const {
    sections.insert(sections.end(), {first_blocks_, blocks_, items_, totals_});
  }

  [[nodiscard]] std::vector<Block> touching(std::size_t sequence,
                                            std::span<const Stretch> wanted) const override {
    const auto bounds = first_blocks_.read<std::uint64_t>(sequence, 2);
    first_blocks_.require(bounds[0] <= bounds[1]);
    std::vector<Block> found;
    std::uint64_t next = bounds[0];
    for (const Stretch stretch : wanted) {
      for (std::uint64_t last = bounds[1]; next < last;) {
        const std::uint64_t middle = std::midpoint(next, last);
        stored(middle).bases.end <= stretch.begin ? next = middle + 1 : last = middle;
      }
      for (; next < bounds[1] && stored(next).bases.begin < stretch.end; ++next) {
        found.push_back({stored(next).bases, next, 0});
      }
    }
    return found;
  }

  [[nodiscard]] std::unique_ptr<Reader> reader() const override {
    struct InPlace final : Reader {
      explicit InPlace(const ItemTable& owner) : table(owner) {}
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

ItemTableBuilder::ItemTableBuilder(runtime::MemoryBudget& budget)
    : first_blocks_(budget), blocks_(budget), items_(budget), totals_(budget) {}

void ItemTableBuilder::add(std::size_t sequence, const TrackItem& item) {
  if (first_blocks_.size() <= sequence || items_.size() - items_in_blocks_ == kItemsPerBlock)
    end_block();
  while (first_blocks_.size() <= sequence)
    first_blocks_.push_back(blocks_.size() * sizeof(std::uint64_t) / sizeof(StoredBlock));
  items_.push_back(item);
}

void ItemTableBuilder::end_block() {
  const auto items = items_.span().subspan(std::exchange(items_in_blocks_, items_.size()));
  if (items.empty()) return;
  blocks_.append(std::array<std::uint64_t, 5>{items.front().begin, items.back().end,
                                              items_.size() - items.size(), items.size(),
                                              totals_.size()});
  ExactSum sum;
  for (const auto& [begin, end, value] : items) sum.add(value, end - begin);
  std::vector<std::uint64_t> words;
  sum.store(words);
  totals_.append(words);
}

TrackData ItemTableBuilder::finish(Reference reference) && {
  end_block();
  while (first_blocks_.size() <= reference.sequences.size()) {
    first_blocks_.push_back(blocks_.size() * sizeof(std::uint64_t) / sizeof(StoredBlock));
  }
  return {std::move(reference), std::make_shared<ItemTable>(Section::of(std::move(first_blocks_)),
                                                            Section::of(std::move(blocks_)),
                                                            Section::of(std::move(items_)),
                                                            Section::of(std::move(totals_)))};
}

std::vector<Section> track_sections(const TrackData& track, runtime::Job& job) {
  const auto* table = dynamic_cast<const ItemTable*>(track.blocks.get());
  if (table == nullptr) {
    ItemTableBuilder copy(job.budget());
    for (std::size_t sequence = 0; sequence < track.sequences.size(); ++sequence) {
      track.for_each_block(sequence, job, [&](std::span<const TrackItem> items) {
        for (const TrackItem& item : items) copy.add(sequence, item);
      });
    }
    return track_sections(std::move(copy).finish(static_cast<const Reference&>(track)), job);
  }
  std::vector<Section> sections;
  track.sequences.add_sections(sections);
  table->add_sections(sections);
  sections.push_back(Section::of(track.has_lengths ? kTrackWithLengths : kTrackWithoutLengths));
  return sections;
}

bool has_track(const SavedIndex& file) {
  return file.content() != IndexContent::kGenome && file.sections().size() >= kTrackSections &&
         (mark_of(file) == kTrackWithLengths || mark_of(file) == kTrackWithoutLengths);
}

TrackData open_track(SavedIndex& file) {
  if (!has_track(file)) file.refuse_content(", not of a track");
  file.skip_to_last(kTrackSections);
  Reference reference{file.name(), SequenceList(file, Naming::kFullHeader),
                      mark_of(file) == kTrackWithLengths};
  // Braces take the sections in order.
  return {std::move(reference), std::make_shared<ItemTable>(
                                    ItemTable{file.next(), file.next(), file.next(), file.next()})};
}

}  // namespace accrue::count
