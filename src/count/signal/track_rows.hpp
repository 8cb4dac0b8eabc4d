#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "count/signal/track_data.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/string_table.hpp"

namespace accrue::count {

/// Gathers the rows of a track, in any order. Its errors are InputErrors "`source`:LINE: problem".
class TrackRows {
 public:
  /// Without `sizes`, any name is a sequence.
  TrackRows(std::string source, std::span<const SequenceSize> sizes, runtime::Job& job);

  [[nodiscard]] std::size_t sequence_named(std::string_view name, std::uint64_t line);
  void add(const TrackRow& row, std::uint64_t line);

  [[nodiscard]] TrackData finish() &&;

 private:
  struct Numbered {
    TrackRow row;
    std::uint64_t line;
  };

  std::string source_;
  runtime::Job& job_;
  bool has_lengths_;
  std::vector<SequenceSize> sizes_;
  StringTable::Builder names_;
  std::size_t last_named_ = 0;
  GrowingArray<Numbered> rows_;
};

}  // namespace accrue::count
