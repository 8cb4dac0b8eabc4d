#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "count/intervals/interval_columns.hpp"
#include "count/signal/track_data.hpp"
#include "io/table_reader.hpp"

namespace accrue::count {

/// Reads the lines of bedGraph and wiggle.
class TrackParser : private io::TableFormat {
 public:
  enum class Kind { kBedGraph, kDeclaration, kWiggle };

  /// `value_column` counts from 1, and 0 leaves it to the file.
  TrackParser(io::Input input, std::size_t value_column, const runtime::Job& job);

  /// Reads the next row or declaration. Throws InputError for a malformed line.
  bool next();

  [[nodiscard]] const io::TextReader& text() const { return table_.text(); }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] const TrackItem& item() const { return item_; }
  /// The number of the last `track` line, or 0.
  [[nodiscard]] std::uint64_t track_line() const { return track_line_; }

 private:
  /// What a line of wiggle says of the values that follow it.
  struct Declaration {
    [[nodiscard]] static Declaration of(std::string_view line);

    bool is_fixed = false;
    std::string name;
    /// Counted from 0.
    std::uint64_t next = 0;
    std::uint64_t step = 1;
    std::optional<std::uint64_t> span;
  };

  bool is_remark(std::string_view line) override;
  bool take_heading(const io::Row& row) override;
  bool take_record(const io::Row& row) override;
  [[nodiscard]] bool may_start_empty() const override { return columns_.name > 0; }

  void read_bedgraph(const io::Row& row, std::size_t fields);
  void require_aligned(const io::Row& row, std::size_t fields) const;
  void check_first_row(const io::Row& row) const;
  void read_wiggle(const io::Row& row, std::size_t fields);

  io::TableReader table_;
  std::size_t chosen_column_;

  std::optional<IntervalHeading> heading_;
  std::size_t heading_size_ = 0;
  IntervalColumns columns_;
  /// Counted from 0. Absent if the heading leaves it unclear.
  std::optional<std::size_t> value_column_;
  /// The heading names the columns, but none `value`. No later one may then hold a number.
  bool is_value_guessed_ = false;
  /// The fields of the first row of bedGraph; 0 before it.
  std::size_t first_size_ = 0;

  std::uint64_t track_line_ = 0;
  std::optional<Declaration> declared_;
  Declaration offered_;
  bool has_told_of_span_ = false;

  Kind kind_ = Kind::kBedGraph;
  std::string_view name_;
  TrackItem item_{};
};

}  // namespace accrue::count
