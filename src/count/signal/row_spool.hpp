// The rows of a track that are too many for memory, in blocks in a temporary file. A row there is
//
//     the bases since the last row   its length   the lines since the last row   its value
//
// with seven bits of each whole number to a byte, so that it mostly takes 11 bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <tuple>
#include <vector>

#include "count/signal/track_data.hpp"
#include "count/storage/growing_array.hpp"
#include "io/files/scratch_file.hpp"

namespace accrue::count {

/// A row, and the line that it came from.
struct NumberedRow {
  [[nodiscard]] auto place() const { return std::tuple(sequence, item.begin, line); }

  std::size_t sequence;
  TrackItem item;
  std::uint64_t line;
};

/// It serves as TrackBlocks once its blocks are in order and apart. Every call may throw IoError.
class RowSpool final : public TrackBlocks {
 public:
  explicit RowSpool(runtime::MemoryBudget& budget) : entries_(budget) {}

  /// These rows are in order and apart, but may lie among those that were added before.
  void add(std::span<const NumberedRow> rows);

  /// Ends the adding. Returns whether the blocks are apart, as they are if each sequence's rows
  /// came in order.
  [[nodiscard]] bool sort_blocks();
  /// Merges the sorted blocks, holding only those that overlap the row in hand.
  void for_each_in_order(const runtime::Job& job,
                         const std::function<void(const NumberedRow&)>& visit) const;

  [[nodiscard]] std::vector<Block> touching(std::size_t sequence,
                                            std::span<const Stretch> wanted) const override;
  [[nodiscard]] std::unique_ptr<Reader> reader() const override;
  [[nodiscard]] std::uint64_t memory_size() const override { return entries_.span().size_bytes(); }

 private:
  struct Entry {
    [[nodiscard]] auto place() const { return std::tuple(sequence, block.bases.begin); }

    std::size_t sequence;
    Block block;
  };

  /// Calls `take(item, line)` for each row of the block, whose bytes go through `bytes`.
  void unpack(const Block& block, std::string& bytes, const auto& take) const;

  io::ScratchFile file_;
  GrowingArray<Entry> entries_;
};

}  // namespace accrue::count
