// A running total within a vector takes a step for each halving of it:
//
//     a   b     c      d       | e      f      g      h
//     a   a+b   b+c    c+d     | e      e+f    f+g    g+h       shift by 1, within each 128 bits
//     a   a+b   a..c   a..d    | e      e+f    e..g   e..h      shift by 2
//     a   a+b   a..c   a..d    | a..e   a..f   a..g   a..h      add the last of the block before

#include <cstddef>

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

/// At most two blocks of 128 bits: memory is what bounds a wider scan.
template <class Word>
using ScanTag = hn::CappedTag<Word, 32 / sizeof(Word)>;

/// `carry` plus the running totals of one vector of `entering` - `leaving`. Every lane of `carry`
/// is the last of those afterwards.
template <class Word, class Vector>
HWY_INLINE Vector scan_vector(const Word* entering, const Word* leaving, Vector& carry) {
  const ScanTag<Word> tag;
  auto sums = hn::Sub(hn::LoadU(tag, entering), hn::LoadU(tag, leaving));
#if HWY_TARGET == HWY_SCALAR
  return carry = hn::Add(carry, sums);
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

}  // namespace accrue::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
