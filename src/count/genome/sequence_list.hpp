#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/saved_index.hpp"
#include "count/storage/string_table.hpp"

namespace accrue::count {

/// What the sequences of a genome are called, and where each lies among the joined bases.
class SequenceList {
 public:
  class Builder {
   public:
    Builder(Naming naming, runtime::MemoryBudget& budget);

    /// Throws InputError, without the file and line, if it has no name of its own.
    void add(std::string_view header, std::uint64_t start);
    [[nodiscard]] bool empty() const { return starts_.size() == 0; }
    [[nodiscard]] SequenceList finish(std::uint64_t end) &&;

   private:
    Naming naming_;
    GrowingArray<std::uint64_t> starts_;
    StringTable::Builder headers_;
    /// Empty while every header is one word, so that one table can serve as both.
    StringTable::Builder first_words_;
  };

  SequenceList(SavedIndex& file, Naming naming);
  void add_sections(std::vector<Section>& sections) const;

  [[nodiscard]] std::size_t size() const { return headers_.size(); }
  [[nodiscard]] const StringTable& names() const {
    return naming_ == Naming::kFullHeader ? headers_ : first_words_;
  }
  [[nodiscard]] std::uint64_t total_length() const { return total_length_; }

  /// About what it takes of the process's own memory.
  [[nodiscard]] std::uint64_t private_bytes() const;

  struct Place {
    std::uint64_t start;
    std::uint64_t length;
  };
  [[nodiscard]] Place place_of(std::size_t sequence) const {
    const auto bounds = starts_.read<std::uint64_t>(sequence, 2);
    const std::uint64_t start = bounds[0];
    const std::uint64_t end = bounds[1];
    starts_.require(start <= end && end <= total_length_);
    return {start, end - start};
  }

 private:
  SequenceList(Section starts, StringTable headers, StringTable first_words, Naming naming);

  Section starts_;
  StringTable headers_;
  StringTable first_words_;  ///< Fewer than the headers if two sequences share one.
  Naming naming_;
  std::uint64_t total_length_;
};

}  // namespace accrue::count
