#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/error.hpp"
#include "io/table_row.hpp"
#include "io/text_reader.hpp"
#include "runtime/job.hpp"

namespace accrue::io {

/// A row is no record. The TableReader adds the file and the line.
class BadRow : public InputError {
 public:
  explicit BadRow(const std::string& problem, Cause cause = Cause::kOther)
      : InputError(problem, cause) {}
};

/// What the lines of one kind of table mean. A line may be offered several times, split in
/// different ways.
class TableFormat {
 public:
  virtual ~TableFormat() = default;

  /// Whether a line, which is trimmed and not empty, is to be passed over.
  virtual bool is_remark(std::string_view line) = 0;

  /// Whether a row above the records is a heading. It then replaces any earlier one.
  virtual bool take_heading(const Row& row) = 0;

  /// Reads a record, or throws BadRow. Returns false if it names something unknown.
  virtual bool take_record(const Row& row) = 0;

  /// Whether tabs that start a record are empty fields, and not an indent.
  [[nodiscard]] virtual bool may_start_empty() const = 0;

  /// A line with too few commas or semicolons for so many fields is not split at them.
  [[nodiscard]] virtual std::ptrdiff_t least_fields() const { return 3; }
};

/// Finds the records of a table, and hands each to a TableFormat.
///
/// The first record settles the dialect. Lines above it that are neither remark nor heading are a
/// title if a heading follows, and an error otherwise. A no-break space is data if the record makes
/// sense so, and else a space.
class TableReader {
 public:
  enum class Style {
    kPlain,  ///< Tabs or spaces, with no quotes and no title.
    kAny,    ///< Also as R, pandas and spreadsheets save tables.
  };

  TableReader(Input input, Style style, TableFormat& format, const runtime::Job& job);
  TableReader(const TableReader&) = delete;
  TableReader& operator=(const TableReader&) = delete;

  /// Whether the format took another record. Unless `may_wait`, it also gives up where it would
  /// have to wait for a pipe. Throws InputError for a malformed line.
  bool next(bool may_wait = true);
  [[nodiscard]] bool at_end() const { return at_end_; }

  /// That of the last record.
  [[nodiscard]] const Row& row() const { return row_; }
  /// For the file's name and the line's number.
  [[nodiscard]] const TextReader& text() const { return text_; }

 private:
  [[nodiscard]] bool is_csv() const { return dialect_.separator != '\t'; }
  /// An empty row or a quoted comment, as a spreadsheet saves them.
  [[nodiscard]] bool is_filler() const;
  /// Those worth trying on a line, in the order of `wanted`.
  [[nodiscard]] std::string separators_in(std::string_view line, std::string wanted) const;
  bool would_wait();
  bool take_pasted(std::string_view line);
  bool take(std::string_view line);
  bool take_first(std::string_view line);
  bool take_heading(std::string_view line);
  /// UCSC's tables and many others have their heading in a comment, with a tab between its names.
  void offer_comment_as_heading(std::string_view record);
  void split(std::string_view line);
  void join_quoted_lines();
  void hold_as_title(const BadRow& problem);

  Input input_;
  TextReader text_;  ///< Reads from `input_`.
  Style style_;
  TableFormat& format_;
  const runtime::MemoryBudget& budget_;
  bool can_wait_;
  bool at_end_ = false;

  Dialect dialect_;
  Row row_;
  std::string rewritten_;                  ///< The line, if it is not as the file has it.
  std::string heading_;                    ///< Tables that were joined have it more than once.
  std::size_t first_size_ = 0;             ///< The fields of the first record; 0 before it.
  std::optional<InputError> title_error_;  ///< What is wrong, unless a heading follows.
  std::size_t title_lines_ = 0;
  std::string last_remark_;  ///< Above the first record.
};

}  // namespace accrue::io
