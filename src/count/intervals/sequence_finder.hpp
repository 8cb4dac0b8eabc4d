#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "count/genome/reference.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::count {

/// Finds the sequence that a table names.
class SequenceFinder {
 public:
  SequenceFinder(const Reference& reference, runtime::MemoryBudget& budget)
      : reference_(reference), memory_(budget) {}

  /// For a name that a field cannot hold as it is: one with a tab, or between quotes. The first
  /// call looks at every name.
  [[nodiscard]] std::optional<std::size_t> find_by_field(std::string_view field);

  /// Says that there is no such sequence, and what may have been meant.
  [[nodiscard]] std::string why_unknown(std::string_view name) const;

  /// Throws InputError if `other` has none of these names, but one of them in another spelling, as
  /// "1" is of "chr1". Their sequences would pass for different ones.
  void require_same_spelling(const Reference& other) const;

 private:
  /// What UCSC, Ensembl or a spreadsheet would call `name`, if the genome has that; else "".
  [[nodiscard]] std::string other_spelling(std::string_view name) const;

  const Reference& reference_;
  runtime::Reservation memory_;
  std::optional<std::map<std::string, std::size_t, std::less<>>> by_field_;
};

/// Adds `name` to `text` as one tab-separated field, with a space for a tab or a newline.
void append_as_field(std::string_view name, std::string& text);

}  // namespace accrue::count
