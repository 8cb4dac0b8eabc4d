#pragma once

#include <cstdint>
#include <span>

#include "accrue/count/index.hpp"
#include "accrue/execution.hpp"
#include "count/symbols/alphabet.hpp"
#include "count/symbols/digit_level.hpp"

namespace accrue::count {

/// The inner loops of a wavelet matrix, compiled for one SIMD target.
struct DigitKernels {
  /// Packs the `digits` of one superblock, a whole number of lines, and sets `totals` to the
  /// count of each digit.
  void (*pack)(unsigned bits, std::span<const std::uint8_t> digits, std::byte* lines,
               std::uint64_t* totals);

  /// Where in the next level the first `digit` at or after `position` goes.
  std::uint64_t (*descend)(const DigitLevel& level, unsigned digit, std::uint64_t position);

  /// The occurrences of `code` in [begin, end). `levels` is the first of them all.
  using Counter = std::uint64_t (*)(const DigitLevel* levels, std::uint32_t code,
                                    std::uint64_t begin, std::uint64_t end);
  /// Levels in memory must have the widths that WaveletMatrix gives them.
  Counter (*counter_for)(std::span<const DigitLevel> levels);

  /// Answers the queries that are `asked`, with `room` for as many. Throws as Index::count does.
  void (*count_all)(std::span<const DigitLevel> levels, const Alphabet& alphabet,
                    std::span<const Query> asked, std::span<Query> room, std::uint64_t* answers);
};

[[nodiscard]] const DigitKernels& digit_kernels(const Execution& execution);

}  // namespace accrue::count
