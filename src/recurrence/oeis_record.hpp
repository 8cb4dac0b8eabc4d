#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/text_reader.hpp"

namespace accrue::recurrence {

/// One sequence as the OEIS keeps it: a line of its file `stripped`, or an entry in its internal
/// format, whose lines %S, %T and %U hold the terms and %O the first index.
///
///     A000045 ,0,1,1,2,3,          %S A000045 0,1,1,2,3,
class OeisRecord {
 public:
  /// Whether such a line comes within the next few kilobytes.
  [[nodiscard]] static bool is_next(io::TextReader& reader);

  explicit OeisRecord(io::TextReader& reader) : reader_(reader) {}

  /// The terms of the next line that has any; nothing at the end. Throws InputError on meeting a
  /// second sequence, or terms that have lost their label.
  [[nodiscard]] std::optional<std::string> next_terms();

  /// Known once the last terms have been taken.
  [[nodiscard]] std::int64_t first_index() const { return first_index_; }

 private:
  io::TextReader& reader_;
  std::string a_number_;
  std::int64_t first_index_ = 0;
};

}  // namespace accrue::recurrence
