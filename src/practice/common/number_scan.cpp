// Masks of 64 bytes tell where the numbers end. Each is then read backwards from its end, eight
// digits at a time, so no number waits for the one before it.

#include "practice/common/number_scan.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "practice/common/number_scan.cpp"
#include <hwy/foreach_target.h>  // Must precede highway.h.

#include "count/byte_masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::practice::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using count::HWY_NAMESPACE::bytes_equal;
using count::HWY_NAMESPACE::word_of;

static_assert(std::endian::native == std::endian::little);
constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
/// Blanks on either side of the text, for the reads that overshoot.
constexpr std::size_t kMargin = 64;

HWY_INLINE std::uint64_t digits_among_64(const char* bytes) {
  const hn::CappedTag<std::int8_t, 64> tag;
  std::uint64_t digits = 0;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
    const auto some = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(bytes) + i);
    const auto are_digits =
        hn::And(hn::Gt(some, hn::Set(tag, '0' - 1)), hn::Lt(some, hn::Set(tag, '9' + 1)));
    digits |= word_of(tag, are_digits) << i;
  }
  return digits;
}

/// The end of a number, in eight bytes. Nothing here branches, so that a loop is done in vectors.
struct Tail {
  HWY_INLINE explicit Tail(std::uint64_t word) {
    // Digits have the bit 0x10, which blanks and the minus sign lack. Only the sign has 0x04.
    before = ~word & (0x10 * kEachByte);
    before |= before >> 8;
    before |= before >> 16;
    before |= before >> 32;
    sign = (word << 2) & before & ~(before >> 8);
    // Neighbouring digits join, three times over.
    value = word & (0x0f * kEachByte) & ~(before - (before >> 4));
    value = (10 * value + (value >> 8)) & 0x00ff'00ff'00ff'00ff;
    value = (100 * value + (value >> 16)) & 0x0000'ffff'0000'ffff;
    value = static_cast<std::uint32_t>(value) * std::uint64_t{10'000} + (value >> 32);
  }

  /// A bit in each byte before the digits.
  std::uint64_t before;
  /// Not 0 if a minus sign is the last of those.
  std::uint64_t sign;
  std::uint64_t value;
};

/// Unless `kMayBeLong`, no number has eight digits or more.
template <bool kMayBeLong>
void convert(const char* text, const std::uint16_t* ends, std::size_t count,
             std::int32_t* __restrict numbers) {
  constexpr std::size_t kBatch = 64;
  std::array<std::uint64_t, kBatch> lows{}, highs{};
  for (std::size_t first = 0; first < count; first += kBatch) {
    const std::size_t size = std::min(kBatch, count - first);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < size; ++i) {
      std::memcpy(&lows[i], text + ends[first + i] - 8, 8);
      if (kMayBeLong) std::memcpy(&highs[i], text + ends[first + i] - 16, 8);
    }
    for (std::size_t i = 0; i < kBatch; ++i) {
      const Tail low(lows[i]), high(kMayBeLong && low.before == 0 ? highs[i] : 0);
      const std::uint64_t value =
          low.value + static_cast<std::uint32_t>(high.value) * std::uint64_t{100'000'000};
      const std::uint64_t number = (low.sign | high.sign) != 0 ? -value : value;
      const bool is_too_long = kMayBeLong && (value >> 31 | std::uint64_t{high.before == 0}) != 0;
      numbers[first + i] = is_too_long ? NumberScan::kTooLong : static_cast<std::int32_t>(number);
    }
  }
}

/// Whether eight digits in a row end in the block of `digits`.
HWY_INLINE bool has_long_number(std::uint64_t digits_before, std::uint64_t digits) {
  const auto has_eight = [](std::uint64_t bits) {
    bits &= bits >> 1;
    bits &= bits >> 2;
    return bits & bits >> 4;
  };
  return (has_eight(digits) | has_eight(digits << 8 | digits_before >> 56)) != 0;
}

void scan_numbers(std::string_view piece, NumberScan& scan) {
  std::array<char, NumberScan::kMostBytes + 3 * kMargin> padded;
  std::array<std::uint16_t, NumberScan::kMostBytes / 2 + 64> ends;
  char* const text = padded.data() + kMargin;
  std::memset(padded.data(), ' ', kMargin);
  std::memcpy(text, piece.data(), piece.size());
  std::memset(text + piece.size(), ' ', 2 * kMargin);
  text[piece.size()] = '\n';

  NumberScan::Line* line = scan.lines.data();
  *line = {};
  std::size_t count = 0, stray_count = 0;
  std::uint64_t digits = 0, blanks = ~std::uint64_t{0};
  bool is_any_long = false;
  for (std::size_t at = 0; at <= piece.size(); at += 64) {
    const std::uint64_t digits_before = digits, last_blank = blanks >> 63;
    const std::uint64_t newlines = bytes_equal<64>(text + at, '\n');
    digits = digits_among_64(text + at);
    blanks = newlines | bytes_equal<64>(text + at, ' ') | bytes_equal<64>(text + at, '\t');
    std::uint64_t strays = ~(digits | blanks);
    if (strays != 0) {
      const std::uint64_t signs = bytes_equal<64>(text + at, '-') & (blanks << 1 | last_blank) &
                                  digits_among_64(text + at + 1);
      strays &= ~signs;
    }
    is_any_long |= has_long_number(digits_before, digits);
    std::uint64_t stops = (digits << 1 | digits_before >> 63) & ~digits;
    for (std::uint64_t left = newlines; left != 0; left &= left - 1) {
      const std::uint64_t so_far = left ^ (left - 1);
      *++line = {static_cast<std::uint16_t>(at + std::popcount(so_far)),
                 static_cast<std::uint16_t>(count + std::popcount(stops & so_far)),
                 static_cast<std::uint16_t>(stray_count + std::popcount(strays & so_far))};
    }
    // Writing eight at a time, whether or not there are so many, keeps this loop predictable.
    std::uint16_t* end = &ends[count];
    count += std::popcount(stops);
    stray_count += std::popcount(strays);
    while (stops != 0) {
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i, stops &= stops - 1) *end++ = at + std::countr_zero(stops);
    }
  }
  scan.line_count = line - scan.lines.data();
  (is_any_long ? convert<true> : convert<false>)(text, ends.data(), count, scan.numbers.data());
}

}  // namespace
}  // namespace accrue::practice::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::practice {

HWY_EXPORT(scan_numbers);

ScanNumbers number_scanner(const Execution& execution) {
  return ACCRUE_DISPATCH(scan_numbers, execution);
}

}  // namespace accrue::practice
#endif
