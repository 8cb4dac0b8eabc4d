#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "count/genome/sequences.hpp"
#include "count/intervals/columns.hpp"
#include "io/table_reader.hpp"

namespace accrue::count {

/// BED is a table.
enum class IntervalFormat { kUnknown, kTable, kGff, kVcf, kIntervalList };

/// Finds the format of an interval file and what its columns hold, from its comments, its heading
/// and its first record.
class IntervalLayout {
 public:
  /// If `is_strict`, it knows only what `bedtools nuc` reads.
  IntervalLayout(const Reference& reference, bool is_strict)
      : reference_(reference), is_strict_(is_strict) {}

  /// These three are those of io::TableFormat.
  bool is_comment(std::string_view line);
  bool take_heading(const io::Row& row);
  [[nodiscard]] bool may_start_empty() const { return named_columns().name > 0; }

  /// The format of the file if `row` is its first record, with `columns` set to match. Throws
  /// BadRow if the heading does not fit, and fails `text` for SAM.
  IntervalFormat try_first_record(const io::Row& row, const io::TextReader& text);
  /// The row that was last tried has proved to be a record, so the format no longer changes.
  void settle(IntervalFormat format);
  [[nodiscard]] bool is_settled() const { return has_records_; }

  [[nodiscard]] IntervalFormat format() const { return format_; }
  [[nodiscard]] const std::optional<IntervalHeading>& heading() const { return heading_; }
  [[nodiscard]] const IntervalColumns& columns() const { return columns_; }
  /// Empty unless a heading names them.
  [[nodiscard]] const std::vector<std::string>& column_names() const { return column_names_; }
  /// That of a record's own name, except in GFF.
  [[nodiscard]] std::size_t title_column() const { return title_column_; }
  /// By the heading, or as BED names its columns, or as `kept_heading` does.
  [[nodiscard]] std::optional<std::size_t> column_named(std::string_view name) const;
  /// Whether it holds something other than a record's place.
  [[nodiscard]] bool is_kept(std::size_t column) const;
  /// A tab and a name for each of the first `columns` that is kept.
  [[nodiscard]] std::string kept_heading(std::size_t columns) const;

  /// Throws BadRow if the fields of a table may not be in the columns where they are looked for.
  void require_aligned(const io::Row& row) const;

  /// Gives, once, what followed the "#" of the first comment since the record before it.
  [[nodiscard]] std::optional<std::string> take_comment() { return std::exchange(comment_, {}); }

 private:
  [[nodiscard]] IntervalColumns named_columns() const;
  [[nodiscard]] IntervalColumns columns_of(IntervalFormat format) const;
  [[nodiscard]] bool is_for_browser(std::string_view line) const;
  [[nodiscard]] bool is_sequence(std::string_view name) const;
  [[nodiscard]] IntervalFormat format_of(const io::Row& row) const;
  [[nodiscard]] IntervalFormat guess_format(const io::Row& row) const;

  const Reference& reference_;
  bool is_strict_;

  std::optional<IntervalHeading> heading_;
  std::vector<std::string> column_names_;
  IntervalFormat format_ = IntervalFormat::kUnknown;
  IntervalColumns columns_;
  std::size_t title_column_ = 0;
  bool has_records_ = false;
  bool past_records_ = false;
  std::optional<std::string> comment_;
};

}  // namespace accrue::count
