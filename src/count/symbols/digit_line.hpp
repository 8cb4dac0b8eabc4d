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
  [[nodiscard, gnu::always_inline]] std::uint64_t matches(std::size_t word,
                                                          std::size_t digit) const {
    std::uint64_t found = ~std::uint64_t{0};
#pragma GCC unroll 4
    for (unsigned bit = 0; bit < Bits; ++bit) {
      found &= planes[word][bit] ^ kFlips[bit][digit];
    }
    return found;
  }

  /// How often `digit` occurs from the start of the superblock up to `offset` in this line.
  [[nodiscard, gnu::always_inline]] std::uint64_t rank(std::size_t digit,
                                                       std::size_t offset) const {
    const PathToOffset& path = kPaths[offset];
    const std::int64_t steps =
        __builtin_popcountll(matches(kWords > 1 ? path.word : 0, digit) & path.between);
    return counts[kWords > 2 ? path.counted : 0][digit] + (kWords > 1 ? steps * path.sign : steps);
  }

  [[nodiscard]] unsigned digit_at(unsigned offset) const {
    unsigned digit = 0;
    for (unsigned bit = 0; bit < Bits; ++bit) {
      digit |= ((planes[offset / 64][bit] >> (offset % 64)) & 1U) << bit;
    }
    return digit;
  }

 private:
  // With its misses overlapped a batch is bound by instructions, which these tables save.

  /// How to get from a line's counts to an offset.
  struct PathToOffset {
    std::uint64_t between;  ///< The digits of the word to pass.
    std::int32_t sign;
    std::uint16_t word;
    std::uint16_t counted;
  };
  static constexpr auto kPaths = [] {
    std::array<PathToOffset, kDigits> paths{};
    for (unsigned offset = 0; offset < kDigits; ++offset) {
      const std::uint16_t word = offset / 64;
      const std::uint16_t counted = word / 2;
      const std::uint64_t before = (std::uint64_t{1} << (offset % 64)) - 1;
      paths[offset] = word < kFirstCountedWord ? PathToOffset{~before, -1, word, counted}
                                               : PathToOffset{before, 1, word, counted};
    }
    return paths;
  }();

  /// All ones where a digit has a zero bit.
  static constexpr auto kFlips = [] {
    std::array<std::array<std::uint64_t, kRadix>, Bits> flips{};
    for (unsigned bit = 0; bit < Bits; ++bit) {
      for (std::uint64_t digit = 0; digit < kRadix; ++digit) {
        flips[bit][digit] = ((digit >> bit) & 1) - 1;
      }
    }
    return flips;
  }();
};

static_assert(sizeof(DigitLine<2>) == kLineBytes && sizeof(DigitLine<3>) == kLineBytes &&
              sizeof(DigitLine<4>) == kLineBytes);

}  // namespace accrue::count
