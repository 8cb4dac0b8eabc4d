// A track whose items are all at hand: in memory, or in a saved index.
#pragma once

#include <vector>

#include "count/signal/track_data.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/saved_index.hpp"

namespace accrue::count {

/// Takes the items of a track in order, sequence after sequence.
class ItemTableBuilder {
 public:
  explicit ItemTableBuilder(runtime::MemoryBudget& budget);

  void add(std::size_t sequence, const TrackItem& item);
  [[nodiscard]] TrackData finish(Reference reference) &&;

 private:
  void end_block();

  GrowingArray<std::uint64_t> first_blocks_;
  GrowingArray<std::uint64_t> blocks_;
  GrowingArray<TrackItem> items_;
  GrowingArray<std::uint64_t> totals_;
  std::size_t items_in_blocks_ = 0;
};

/// The sections that hold `track`. They come last in a file, so that they may follow a text's.
[[nodiscard]] std::vector<Section> track_sections(const TrackData& track, runtime::Job& job);

[[nodiscard]] bool has_track(const SavedIndex& file);

/// Throws InputError if it has none.
[[nodiscard]] TrackData open_track(SavedIndex& file);

}  // namespace accrue::count
