// Integers to digits and back, in plain loops that the compiler vectorises for each target.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "sums/results.hpp"

#if defined(ACCRUE_SUMS_INTEGERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_INTEGERS_INL
#undef ACCRUE_SUMS_INTEGERS_INL
#else
#define ACCRUE_SUMS_INTEGERS_INL
#endif

#include <hwy/highway.h>

#include "sums/scan-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

HWY_INLINE std::uint8_t value_of(Truth cell) { return cell != Truth{} ? 1 : 0; }

template <std::integral Cell>
HWY_INLINE Cell value_of(Cell cell) {
  return cell;
}

template <class Cell>
void survey_integers(const Cell* cells, std::size_t count, Bounds& bounds) {
  decltype(value_of(*cells)) least = 0;
  auto most = least;
  for (std::size_t at = 0; at < count; ++at) {
    least = std::min(least, value_of(cells[at]));
    most = std::max(most, value_of(cells[at]));
  }
  bounds = {std::min<__int128_t>(bounds.least, least), std::max<__int128_t>(bounds.most, most)};
}

template <class Word, class Cell>
void exchange_whole(const Cell* entering, const Cell* leaving, std::size_t count,
                    Word* HWY_RESTRICT sums) {
  std::size_t at = 0;
  // The compiler widens bytes in two steps, and images are mostly bytes.
  if constexpr (std::is_same_v<Cell, std::uint8_t> && sizeof(Word) == 4) {
    const ScanTag<Word> tag;
    const hn::Rebind<Cell, decltype(tag)> bytes;
    for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag)) {
      fetch_ahead(entering + at);
      const auto change = hn::Sub(hn::PromoteTo(tag, hn::LoadU(bytes, entering + at)),
                                  hn::PromoteTo(tag, hn::LoadU(bytes, leaving + at)));
      hn::StoreU(hn::Add(hn::LoadU(tag, sums + at), change), tag, sums + at);
    }
  }
  for (; at < count; ++at)
    sums[at] +=
        static_cast<Word>(value_of(entering[at])) - static_cast<Word>(value_of(leaving[at]));
}

/// The top digit keeps the sign.
template <class Cell>
void exchange_digits(const Encoding& encoding, const Cell* entering, const Cell* leaving,
                     std::size_t count, Layers<std::uint64_t> sums) {
  using Wide = std::conditional_t<std::is_signed_v<Cell>, std::int64_t, std::uint64_t>;
  for (std::size_t layer = 0; layer < encoding.digits; ++layer) {
    const int shift = encoding.exponent(layer);
    const std::uint64_t mask =
        layer + 1 == encoding.digits ? UINT64_MAX : (std::uint64_t{1} << encoding.places.bits) - 1;
    std::uint64_t* HWY_RESTRICT row = sums[layer];
    for (std::size_t at = 0; at < count; ++at) {
      row[at] += (static_cast<std::uint64_t>(Wide{entering[at]} >> shift) & mask) -
                 (static_cast<std::uint64_t>(Wide{leaving[at]} >> shift) & mask);
    }
  }
}

/// Keeps the low bytes of each sum, which is read as a `Sum`. Returns whether all lie in `allowed`.
template <class Sum, class Bytes>
bool narrow_integers(const std::make_unsigned_t<Sum>* HWY_RESTRICT sums, std::size_t count,
                     Bounds allowed, Bytes* HWY_RESTRICT out) {
  using Word = std::make_unsigned_t<Sum>;
  using Limits = std::numeric_limits<Sum>;
  // Both ranges start at 0 or a power of two below it, and span a power of two.
  const auto least = static_cast<Word>(std::max<__int128_t>(allowed.least, Limits::min()));
  const auto most = static_cast<Word>(std::min<__int128_t>(allowed.most, Limits::max()));
  Word seen = 0;
  for (std::size_t at = 0; at < count; ++at) {
    seen |= sums[at] - least;
    out[at] = static_cast<Bytes>(static_cast<Sum>(sums[at]));
  }
  return seen <= static_cast<Word>(most - least);
}

/// For sums in a single layer. Returns false if one does not fit.
template <class Sum>
bool write_integers(const std::make_unsigned_t<Sum>* sums, std::size_t count, Type result,
                    void* out) {
  if (result == Type::kDouble) {
    for (std::size_t at = 0; at < count; ++at)
      static_cast<double*>(out)[at] = static_cast<double>(static_cast<Sum>(sums[at]));
    return true;
  }
  const Bounds allowed = bounds_of(result);
  switch (size_of(result)) {
    case 1: return narrow_integers<Sum>(sums, count, allowed, static_cast<std::uint8_t*>(out));
    case 2: return narrow_integers<Sum>(sums, count, allowed, static_cast<std::uint16_t*>(out));
    case 4: return narrow_integers<Sum>(sums, count, allowed, static_cast<std::uint32_t*>(out));
    default: return narrow_integers<Sum>(sums, count, allowed, static_cast<std::uint64_t*>(out));
  }
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
