// A string of 2-, 3- or 4-bit digits, laid out so that a rank reads one cache line:
//
//   bits   digits a line   bit planes       16-bit counts                bits a digit
//     2        192         3 x 2 words      4 before word 1, 4 before 2      2.67
//     3        128         2 x 3 words      8 before word 1                  4
//     4         64         1 x 4 words      16 before word 0                 8
//
// A word holds one bit of 64 digits. Where a line has several, word 0 needs no counts of its own:
// it counts backwards from those of word 1. The counts restart with each superblock, and a table
// small enough to stay in the cache holds the rest.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "count/storage/section.hpp"

namespace accrue::count {

template <unsigned Bits>
struct alignas(kLineBytes) DigitLine {
  static constexpr unsigned kBits = Bits;
  static constexpr unsigned kRadix = 1U << Bits;
  static constexpr unsigned kWords = 5 - Bits;
  static constexpr unsigned kFirstCountedWord = kWords > 1 ? 1 : 0;
  static constexpr std::uint64_t kDigits = std::uint64_t{64} * kWords;
  static constexpr std::uint64_t kPerSuperblock = std::bit_floor(65536 / kDigits);

  std::array<std::array<std::uint64_t, Bits>, kWords> planes;
  std::array<std::array<std::uint16_t, kRadix>, kWords - kFirstCountedWord> counts;

  /// A bit for each of the word's digits that equals `digit`.
  [[nodiscard, gnu::always_inline]] std::uint64_t matches(unsigned word, unsigned digit) const {
    std::uint64_t found = ~std::uint64_t{0};
#pragma GCC unroll 4
    for (unsigned bit = 0; bit < Bits; ++bit) {
      found &= planes[word][bit] ^ (std::uint64_t{(digit >> bit) & 1U} - 1);
    }
    return found;
  }

  /// How often `digit` occurs from the start of the superblock up to `offset` in this line.
  [[nodiscard, gnu::always_inline]] std::uint64_t rank(unsigned digit, unsigned offset) const {
    const unsigned word = kWords > 1 ? offset / 64 : 0;
    const std::uint64_t before = (std::uint64_t{1} << (offset % 64)) - 1;
    // All ones or zero, since a branch on a random offset would be mispredicted.
    const std::uint64_t backwards = -std::uint64_t{word < kFirstCountedWord};
    const std::uint64_t found = __builtin_popcountll(matches(word, digit) & (before ^ backwards));
    return counts[word / 2][digit] + ((found ^ backwards) - backwards);
  }

  [[nodiscard]] unsigned digit_at(unsigned offset) const {
    unsigned digit = 0;
    for (unsigned bit = 0; bit < Bits; ++bit) {
      digit |= ((planes[offset / 64][bit] >> (offset % 64)) & 1U) << bit;
    }
    return digit;
  }
};

static_assert(sizeof(DigitLine<2>) == kLineBytes && sizeof(DigitLine<3>) == kLineBytes &&
              sizeof(DigitLine<4>) == kLineBytes);

}  // namespace accrue::count
