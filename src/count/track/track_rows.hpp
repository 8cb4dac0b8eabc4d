#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "count/track/track_data.hpp"
#include "runtime/growing_array.hpp"

namespace accrue::count {

/// A row, and the line that it came from.
struct NumberedRow {
  [[nodiscard]] auto place() const { return std::tuple(sequence, item.begin, line); }

  std::size_t sequence;
  TrackItem item;
  std::uint64_t line;
};

class RowSpool;

/// Gathers the rows of a track, in any order: in memory while they fit half of what is left, and
/// else in a temporary file. Its errors are InputErrors "`source`:LINE: problem".
class TrackRows {
 public:
  /// As `most_held`, for rows that accrue makes itself: their memory need not grow with the job.
  static constexpr std::size_t kFewHeld = 1 << 18;

  /// Without `known` sequences, any name is one, and the track will have no lengths. More rows than
  /// `most_held` go to the temporary file even if they would fit.
  TrackRows(std::string source, std::optional<Reference> known, runtime::Job& job,
            std::size_t most_held = SIZE_MAX);

  /// `name` is not empty.
  [[nodiscard]] std::size_t sequence_named(std::string_view name, std::uint64_t line);
  /// Where a row on that sequence must end at the latest.
  [[nodiscard]] std::uint64_t limit(std::size_t sequence) {
    if (known_ && std::exchange(limited_, sequence) != sequence) limit_ = known_->length(sequence);
    return limit_;
  }
  void add(const TrackRow& row, std::uint64_t line);

  /// Adds an interval of a table, which has no line and may wrap, unless it has no value.
  void add_interval(const Region& region, std::optional<double> value);

  [[nodiscard]] TrackData finish() &&;

 private:
  static constexpr std::uint64_t kNoLine = 0;

  [[nodiscard]] std::size_t sequence_count() const {
    return known_ ? known_->sequences.size() : met_.size();
  }
  [[nodiscard]] std::string_view name_of(std::size_t sequence) const;

  void hold(const NumberedRow& row);
  void sort_held();
  void spool_held();
  void require_apart(const NumberedRow& first, const NumberedRow& next) const;
  [[nodiscard]] std::shared_ptr<const TrackBlocks> finish_in_memory();
  [[nodiscard]] std::shared_ptr<const TrackBlocks> finish_in_spool();

  std::string source_;
  runtime::Job& job_;
  std::optional<Reference> known_;
  /// Unless they are known, the sequences so far, each as long as its values reach.
  SizeList met_;
  std::string last_name_;
  std::size_t last_named_ = 0;
  bool has_respelled_ = false;
  /// The last sequence whose limit was asked for, and that limit.
  std::size_t limited_ = SIZE_MAX;
  std::uint64_t limit_ = INT64_MAX;
  std::size_t most_held_;
  runtime::GrowingArray<NumberedRow> held_;
  std::shared_ptr<RowSpool> spool_;
};

}  // namespace accrue::count
