#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "count/symbols/digit_kernels.hpp"
#include "count/symbols/digit_level.hpp"
#include "count/symbols/pieces.hpp"

namespace accrue::count {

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
