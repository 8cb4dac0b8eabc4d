// A track whose items are all at hand: in memory, or in a saved index.
#pragma once

#include <vector>

#include "count/storage/saved_index.hpp"
#include "count/track/exact_sum.hpp"
#include "count/track/track_data.hpp"
#include "runtime/growing_array.hpp"

namespace accrue::count {

struct StoredBlock {
  BaseRange bases;
  std::uint64_t first_item;
  std::uint64_t items;
  /// Of its total.
  std::uint64_t first_word;
};

/// All of such a track but its items. docs/internals/count.md specifies the sections.
struct BlockList {
  Section first_blocks;
  Section blocks;
  Section totals;
  std::uint64_t items;
};

/// Is shown the items of a track in order, sequence after sequence.
class BlockListBuilder {
 public:
  explicit BlockListBuilder(runtime::MemoryBudget& budget);

  void add(std::size_t sequence, const TrackItem& item);
  [[nodiscard]] BlockList finish(std::size_t sequences) &&;

 private:
  void end_block();

  runtime::GrowingArray<std::uint64_t> first_blocks_;
  runtime::GrowingArray<StoredBlock> blocks_;
  runtime::GrowingArray<std::uint64_t> totals_;
  StoredBlock open_{};
  ExactSum sum_;
};

[[nodiscard]] std::shared_ptr<const TrackBlocks> item_table(BlockList list, Section items);

/// The sections that hold `track`. `job` must outlive them.
[[nodiscard]] std::vector<SectionToSave> track_sections(const TrackData& track, runtime::Job& job);

/// They come last in a file, and may follow a text's. Throws InputError if it has none.
[[nodiscard]] TrackData open_track(SavedIndex file);

}  // namespace accrue::count
