#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/text.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::io {

[[nodiscard]] constexpr bool starts_with_digit(std::string_view field) {
  return !field.empty() && is_digit(field.front());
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

}  // namespace accrue::io
