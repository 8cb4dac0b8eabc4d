#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "count/storage/section.hpp"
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

}  // namespace accrue::count
