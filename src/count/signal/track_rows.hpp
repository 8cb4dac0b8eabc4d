#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "count/signal/row_spool.hpp"
#include "count/signal/track_data.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/string_table.hpp"

namespace accrue::count {

/// Gathers the rows of a track, in any order: in memory while they fit half of what is left, and
/// else in a temporary file. Its errors are InputErrors "`source`:LINE: problem".
class TrackRows {
 public:
  /// Without `sizes`, any name is a sequence.
  TrackRows(std::string source, std::span<const SequenceSize> sizes, runtime::Job& job);

  [[nodiscard]] std::size_t sequence_named(std::string_view name, std::uint64_t line);
  void add(const TrackRow& row, std::uint64_t line);

  [[nodiscard]] TrackData finish() &&;

 private:
  void hold(const NumberedRow& row);
  void sort_held();
  void spool_held();
  void require_apart(const NumberedRow& first, const NumberedRow& next) const;
  [[nodiscard]] std::shared_ptr<const TrackBlocks> finish_in_memory();
  [[nodiscard]] std::shared_ptr<const TrackBlocks> finish_in_spool();

  std::string source_;
  runtime::Job& job_;
  bool has_lengths_;
  std::vector<SequenceSize> sizes_;
  StringTable::Builder names_;
  std::size_t last_named_ = 0;
  std::size_t most_held_;
  GrowingArray<NumberedRow> held_;
  std::shared_ptr<RowSpool> spool_;
};

}  // namespace accrue::count
