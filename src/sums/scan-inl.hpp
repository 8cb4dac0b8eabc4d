// A running total within a vector takes a step for each halving of it:
//
//     a   b     c      d       | e      f      g      h
//     a   a+b   b+c    c+d     | e      e+f    f+g    g+h       shift by 1, within each 128 bits
//     a   a+b   a..c   a..d    | e      e+f    e..g   e..h      shift by 2
//     a   a+b   a..c   a..d    | a..e   a..f   a..g   a..h      add the last of the block before

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "sums/cells.hpp"

#if defined(ACCRUE_SUMS_SCAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_SUMS_SCAN_INL
#undef ACCRUE_SUMS_SCAN_INL
#else
#define ACCRUE_SUMS_SCAN_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::sums::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Word>
using ScanTag = hn::CappedTag<Word, 64 / sizeof(Word)>;

/// Each lane plus the one that is `distance` below it, if there is one.
template <class Tag, class Vector>
HWY_INLINE Vector plus_lanes_below(Tag tag, Vector sums, std::size_t distance) {
  const hn::RebindToSigned<Tag> indexes;
  const auto from = hn::Sub(hn::Iota(indexes, 0),
                            hn::Set(indexes, static_cast<hn::TFromD<decltype(indexes)>>(distance)));
  const auto moved =
      hn::TableLookupLanes(sums, hn::IndicesFromVec(tag, hn::Max(from, hn::Zero(indexes))));
  return hn::Add(sums,
                 hn::IfThenZeroElse(hn::RebindMask(tag, hn::Lt(from, hn::Zero(indexes))), moved));
}

/// `carry` plus the running totals of one vector of `entering` - `leaving`. Every lane of `carry`
/// is the last of those afterwards.
template <class Word, class Vector>
HWY_INLINE Vector scan_vector(const Word* entering, const Word* leaving, Vector& carry) {
  const ScanTag<Word> tag;
  auto sums = hn::Sub(hn::LoadU(tag, entering), hn::LoadU(tag, leaving));
#if HWY_TARGET == HWY_SCALAR
  return carry = hn::Add(carry, sums);
#elif HWY_MAX_BYTES >= 64
  // Vectors this wide move lanes across blocks as cheaply as within them.
  constexpr std::size_t kLanes = 64 / sizeof(Word);
  HWY_UNROLL(4)
  for (std::size_t distance = 1; distance < kLanes; distance *= 2)
    sums = plus_lanes_below(tag, sums, distance);
  const hn::RebindToSigned<decltype(tag)> indexes;
  const auto last =
      hn::TableLookupLanes(sums, hn::IndicesFromVec(tag, hn::Set(indexes, kLanes - 1)));
  sums = hn::Add(sums, carry);
  carry = hn::Add(carry, last);
  return sums;
#else
  constexpr int kBlock = 16 / sizeof(Word);
  sums = hn::Add(sums, hn::ShiftLeftLanes<1>(tag, sums));
  if constexpr (kBlock > 2) sums = hn::Add(sums, hn::ShiftLeftLanes<2>(tag, sums));
  auto last = hn::Broadcast<kBlock - 1>(sums);
  if constexpr (hn::MaxLanes(ScanTag<Word>()) > kBlock) {
    const auto other = hn::ConcatLowerUpper(tag, last, last);
    sums = hn::Add(sums, hn::ConcatUpperLower(tag, other, hn::Zero(tag)));
    last = hn::Add(last, other);
  }
  sums = hn::Add(sums, carry);
  carry = hn::Add(carry, last);
  return sums;
#endif
}

template <class Word>
Word scan(const Word* entering, const Word* leaving, std::size_t count, Word carry, Word* totals) {
  const ScanTag<Word> tag;
  auto carries = hn::Set(tag, carry);
  std::size_t at = 0;
  for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag))
    hn::StoreU(scan_vector(entering + at, leaving + at, carries), tag, totals + at);
  for (carry = hn::GetLane(carries); at < count; ++at)
    totals[at] = carry += entering[at] - leaving[at];
  return carry;
}

/// The shifts are by one, two and four times the `channels`. Each vector takes whole cells, so a
/// lane keeps its channel and its carry. Returns how many words that covered.
template <class Word>
std::size_t scan_channel_vectors(const Word* entering, const Word* leaving, std::size_t count,
                                 std::size_t channels, const Word* carries, Word* totals) {
  using Index = std::make_signed_t<Word>;
  const ScanTag<Word> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(decltype(tag)());
  if (channels > kLanes || count < 2 * kLanes) return 0;
  const std::size_t used = kLanes - kLanes % channels;
  Word first_carry[kLanes];
  Index last_of_channel[kLanes];
  for (std::size_t lane = 0, channel = 0; lane < kLanes; ++lane) {
    first_carry[lane] = carries[channel];
    last_of_channel[lane] = static_cast<Index>(used - channels + channel);
    if (++channel == channels) channel = 0;
  }
  const auto lasts = hn::SetTableIndices(tag, last_of_channel);
  auto carry = hn::LoadU(tag, first_carry);
  std::size_t at = 0;
  for (; at + kLanes <= count; at += used) {
    auto sums = hn::Sub(hn::LoadU(tag, entering + at), hn::LoadU(tag, leaving + at));
    HWY_UNROLL(3)
    for (std::size_t times = 1; 2 * times < kLanes; times *= 2) {
      if (times * channels < used) sums = plus_lanes_below(tag, sums, times * channels);
    }
    hn::StoreU(hn::Add(sums, carry), tag, totals + at);
    carry = hn::Add(carry, used == channels ? sums : hn::TableLookupLanes(sums, lasts));
  }
  return at;
}

template <class Word>
void scan_channels(const Word* entering, const Word* leaving, std::size_t count,
                   std::size_t channels, Word* carries, Word* totals) {
  std::size_t at = scan_channel_vectors(entering, leaving, count, channels, carries, totals);
  for (; at < count; ++at)
    totals[at] = (at < channels ? carries[at] : totals[at - channels]) + entering[at] - leaving[at];
  std::copy_n(totals + count - channels, channels, carries);
}

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
