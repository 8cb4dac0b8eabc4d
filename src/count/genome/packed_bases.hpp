#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "count/genome/base_kernels.hpp"
#include "count/storage/section.hpp"
#include "runtime/growing_array.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// The letters of all sequences joined, in the lines of base_kernels.hpp.
class PackedBases {
 public:
  class Builder {
   public:
    explicit Builder(runtime::Job& job);

    /// Adds whole superblocks of letters.
    void add(std::string_view letters);
    /// Adds the last letters, however many.
    [[nodiscard]] PackedBases finish(std::string letters) &&;

   private:
    const BaseKernels* kernels_;
    runtime::GrowingArray<BaseCounts<std::uint64_t>> totals_;
    runtime::GrowingArray<BaseLine> lines_;
    runtime::GrowingArray<char> others_;
    BaseCounts<std::uint64_t> seen_{};
    char previous_ = 0;
  };

  PackedBases(SectionSource& file, const Execution& execution);
  void add_sections(std::vector<Section>& sections) const;

  /// A bound on positions that the last line makes safe to rank.
  [[nodiscard]] std::uint64_t capacity() const {
    return lines_.size<BaseLine>() * BaseLine::kBases;
  }

  /// The memory taken, unless it is a saved index's.
  [[nodiscard]] std::uint64_t private_bytes() const {
    return lines_.is_saved() ? 0 : totals_.size() + lines_.size() + others_.size();
  }
  /// See Section::require_unchanged.
  void require_unchanged() const { lines_.require_unchanged(); }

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
