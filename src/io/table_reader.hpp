#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "runtime/job.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::io {

[[nodiscard]] constexpr bool starts_with_digit(std::string_view field) {
  return !field.empty() && is_digit(field.front());
}

[[nodiscard]] inline bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// How the lines of a table come apart.
struct Dialect {
  /// A tab, a comma or a semicolon. A line with fewer than two tabs is split at spaces instead.
  char separator = '\t';
  /// Whether a field that lies wholly between double quotes stands for what is between them.
  bool has_quotes = false;
};

/// The fields of one line. They last until the next split, and no longer than the line.
class Row {
 public:
  explicit Row(const runtime::MemoryBudget& budget) : budget_(budget) {}

  void split(std::string_view line, Dialect dialect);

  [[nodiscard]] std::size_t size() const { return fields_.size(); }
  [[nodiscard]] std::string_view operator[](std::size_t column) const { return fields_[column]; }
  /// Without white space at either end, and empty if the row is too short.
  [[nodiscard]] std::string_view trimmed(std::size_t column) const {
    return column < size() ? trim(fields_[column]) : std::string_view();
  }
  /// The size, less any empty fields at the end.
  [[nodiscard]] std::size_t filled_size() const;

  [[nodiscard]] std::string_view line() const { return line_; }
  /// The dialect's, or a space.
  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] bool was_quoted(std::size_t column) const;
  /// Whether a field opens a quotation that the line does not close.
  [[nodiscard]] bool ends_inside_quotes() const { return ends_inside_quotes_; }

  /// Whether it is the heading that a table with no names gets: "V1 V2 V3" in R,
  /// "column_1,column_2" in polars, "0 1 2" in pandas, and the like. An empty field may come first,
  /// above row names.
  [[nodiscard]] bool is_numbered_heading() const;

  /// A field that is a whole number, perhaps as R or pandas writes one: "1e+05", "2500.0". Nothing
  /// for what may have been rounded or grouped: "1E+05", "1e5", "2.48956e+08", "1.000".
  [[nodiscard]] std::optional<std::uint64_t> whole_number(std::size_t column) const;

 private:
  void split_at(char separator, bool has_quotes);
  bool take_quoted(std::string_view& rest);
  void add(std::string_view field);

  const runtime::MemoryBudget& budget_;
  std::string_view line_;
  std::vector<std::string_view> fields_;
  std::string unquoted_;
  char separator_ = '\t';
  bool ends_inside_quotes_ = false;
};

/// The names of a table's columns, in lower case and without spaces or punctuation.
class Heading {
 public:
  using Names = std::initializer_list<std::string_view>;

  explicit Heading(const Row& row);

  /// The columns that have one of `names`, or a name that holds one of `parts`, from the left.
  [[nodiscard]] std::vector<std::size_t> find(Names names, Names parts = {}) const;
  [[nodiscard]] bool has(Names names) const { return !find(names).empty(); }
  [[nodiscard]] bool starts_with(Names names) const;

 private:
  std::vector<std::string> names_;
};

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
  virtual bool is_comment(std::string_view line) = 0;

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
/// The first record settles the dialect. Lines above it that are neither comment nor heading are a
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
  [[nodiscard]] bool is_blank_or_comment() const;
  /// Those worth trying on a line, in the order of `wanted`.
  [[nodiscard]] std::string separators_in(std::string_view line, std::string wanted) const;
  bool would_wait();
  bool take_pasted(std::string_view line);
  bool take(std::string_view line);
  bool take_first(std::string_view line);
  bool take_heading(std::string_view line);
  /// UCSC's tables and many others have their heading in a comment, separated as the records are.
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
  std::string last_comment_;  ///< Above the first record.
};

}  // namespace accrue::io
