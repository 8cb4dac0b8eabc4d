#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "count/genome/base_kernels.hpp"
#include "count/storage/growing_array.hpp"
#include "count/storage/saved_index.hpp"
#include "count/storage/section.hpp"

namespace accrue::count {

/// The letters of all sequences joined, in the lines of base_line.hpp.
class PackedBases {
 public:
  class Builder {
   public:
    Builder(runtime::MemoryBudget& budget, const Execution& execution);

    /// Adds whole superblocks of letters.
    void add(std::string_view letters);
    /// Adds the last letters, however many.
    [[nodiscard]] PackedBases finish(std::string letters) &&;

   private:
    const BaseKernels* kernels_;
    GrowingArray<Tallies<std::uint64_t>> totals_;
    GrowingArray<BaseLine> lines_;
    GrowingArray<char> others_;
    Tallies<std::uint64_t> seen_{};
    char previous_ = 0;
  };

  PackedBases(SavedIndex& file, const Execution& execution);
  void add_sections(std::vector<Section>& sections) const;

  /// A bound on positions that the last line makes safe to rank.
  [[nodiscard]] std::uint64_t capacity() const {
    return lines_.size<BaseLine>() * BaseLine::kBases;
  }

  /// The spans end below capacity().
  void compose(std::span<const BaseSpan> spans, Composition* answers) const;
  [[nodiscard]] std::string letters(BaseSpan span) const;

 private:
  PackedBases(Section totals, Section lines, Section others, const BaseKernels& kernels);
  void check(std::uint64_t position) const;

  Section totals_;  ///< The counts before each superblock.
  Section lines_;
  Section others_;  ///< The letters of code 5.
  const BaseKernels* kernels_;
};

}  // namespace accrue::count
