#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"
#include "count/genome/base_line.hpp"

namespace accrue::count {

/// Where the copying of FASTA text to bare letters stands.
struct LetterCursor {
  const char* in = nullptr;
  char* out = nullptr;
  std::uint64_t line = 1;
  bool line_has_letters = false;
};

/// The bases [begin, end) of all sequences joined.
struct BaseSpan {
  std::uint64_t begin;
  std::uint64_t end;
};

/// The inner loops of a genome, compiled for one SIMD target.
struct BaseKernels {
  /// Copies letters and skips newlines, up to anything else or to within 64 bytes of `end`.
  /// The output needs as much room as the input has bytes.
  void (*copy_letters)(LetterCursor& cursor, const char* end);

  /// Packs the `letters` of one superblock, which fill `lines` and follow the letter `previous`.
  /// Copies those of code 5 to `others`, and returns the superblock's counts.
  BaseCounts<std::uint32_t> (*pack)(const char* letters, char previous, std::span<BaseLine> lines,
                                    char* others);

  /// The letters of `lines`, but with a zero byte for each of code 5. Returns how many those are.
  std::size_t (*unpack)(std::span<const BaseLine> lines, char* letters);

  /// `totals` holds the counts before each superblock.
  void (*compose)(const BaseLine* lines, const BaseCounts<std::uint64_t>* totals,
                  std::span<const BaseSpan> spans, Composition* answers);

  /// The places in `text` where `pattern`, which is not empty, begins.
  std::uint64_t (*count_matches)(std::string_view text, std::string_view pattern, bool ignore_case);
};

[[nodiscard]] const BaseKernels& base_kernels(const Execution& execution);

}  // namespace accrue::count
