#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "accrue/count/index.hpp"
#include "accrue/execution.hpp"
#include "count/storage/section.hpp"
#include "count/symbols/alphabet.hpp"
#include "count/symbols/digit_line.hpp"
#include "count/symbols/pieces.hpp"

namespace accrue::count {

/// Calls `visitor.operator()<Line>()` with the type of line that holds digits of `bits` bits.
template <class Visitor>
[[gnu::always_inline]] inline auto with_line_type(unsigned bits, Visitor visitor) {
  if (bits == 2) return visitor.template operator()<DigitLine<2>>();
  if (bits == 3) return visitor.template operator()<DigitLine<3>>();
  return visitor.template operator()<DigitLine<4>>();
}

/// One level of a wavelet matrix: a digit of each symbol's code.
///
/// The next level holds the same symbols, stably sorted by this digit. `starts` says, for each
/// superblock and digit, where in that order the superblock's first such digit goes.
struct DigitLevel {
  /// Fills `digits` with the digits from position `begin` on. Called on any thread.
  using Source = std::function<void(std::uint64_t begin, std::span<std::uint8_t> digits)>;

  /// Where a level's digit lies in a code.
  struct Field {
    unsigned bits;
    unsigned shift;

    [[nodiscard, gnu::always_inline]] unsigned of(std::uint32_t code) const {
      return (code >> shift) & ((1U << bits) - 1);
    }
  };

  DigitLevel(Field digit_field, std::uint64_t digit_count, const Source& source, runtime::Job& job);
  DigitLevel(Field digit_field, std::uint64_t digit_count, SectionSource& file);

  /// The digits in a superblock.
  [[nodiscard]] std::uint64_t superblock_size() const;

  /// Checks what a rank at `position` reads, if it comes from a file.
  void check(std::uint64_t position) const;

  [[nodiscard]] unsigned digit_at(std::uint64_t position) const;

  Field field;
  std::uint64_t length;
  Section starts;
  /// One more than the digits fill, so that the position `length` has a line too.
  Section lines;
};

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

/// Counts codes in ranges, a digit at a time (after Claude, Navarro and Ordonez, "The wavelet
/// matrix", 2015, but with digits of up to four bits).
///
/// The first level holds the highest digit of every code. Each later level holds the next digit,
/// with the codes stably sorted by the digit before. So those codes in a range that share a digit
/// are again a range in the next level, and its ends are two ranks.
///
/// Positions are not checked here.
class WaveletMatrix {
 public:
  /// Fills `codes` with the codes from position `begin` on. Called on any thread.
  template <class Code>
  using Source = std::function<void(std::uint64_t begin, std::span<Code> codes)>;

  /// `Code` is std::uint8_t, std::uint16_t or std::uint32_t.
  template <class Code>
  WaveletMatrix(std::uint64_t length, std::uint64_t code_count, const Source<Code>& source,
                runtime::Job& job);
  WaveletMatrix(SectionSource& file, const Execution& execution);
  void add_sections(std::vector<Section>& sections) const;

  [[nodiscard]] std::uint64_t size() const { return length_; }

  /// Starts the first miss of a query that will come to `position`. The sooner that is, the more
  /// of it overlaps the misses of the query before.
  void prefetch(std::uint64_t position) const {
    const auto line = static_cast<std::size_t>(__uint128_t{position} * lines_a_digit_ >> 64);
    __builtin_prefetch(first_lines_ + line * kLineBytes);
  }

  [[nodiscard]] std::uint64_t count(std::uint32_t code, std::uint64_t begin,
                                    std::uint64_t end) const {
    return counter_(levels_.data(), code, begin, end);
  }

  /// See DigitKernels::count_all.
  [[nodiscard]] std::span<const DigitLevel> levels() const { return levels_; }

  /// Each code in [begin, end) with its count, in rising order.
  [[nodiscard]] std::vector<SymbolCount> counts(std::uint64_t begin, std::uint64_t end) const;

  [[nodiscard]] std::uint32_t at(std::uint64_t position) const;

 private:
  void prepare_queries();
  void add_counts(std::size_t depth, const Query& prefix, std::vector<SymbolCount>& counts) const;

  std::uint64_t length_ = 0;
  std::vector<DigitLevel> levels_;
  const DigitKernels* kernels_;
  DigitKernels::Counter counter_ = nullptr;
  /// Of the first level. The fraction is in units of 2^-64, to save a division.
  const char* first_lines_ = nullptr;
  std::uint64_t lines_a_digit_ = 0;
};

}  // namespace accrue::count
