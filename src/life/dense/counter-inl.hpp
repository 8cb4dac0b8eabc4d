// Binary arithmetic on many counters at once: a vector holds one digit of each.
// Highway includes this file once for every target, hence the unusual guard.

#if defined(ACCRUE_LIFE_COUNTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_COUNTER_INL
#undef ACCRUE_LIFE_COUNTER_INL
#else
#define ACCRUE_LIFE_COUNTER_INL
#endif

#include <hwy/highway.h>

#include "life/cells/bit_plane.hpp"
#include "life/gate-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Slice = hn::Vec<hn::ScalableTag<Word>>;
inline constexpr hn::ScalableTag<Word> kSlice;
inline constexpr std::int64_t kSliceWords = hn::MaxLanes(kSlice);

HWY_INLINE Slice load(const Word* words) { return hn::Load(kSlice, words); }
HWY_INLINE void store(Slice slice, Word* words) { hn::Store(slice, kSlice, words); }

/// Of a - b - c.
HWY_INLINE Slice borrow_of(Slice a, Slice b, Slice c) {
  return gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return ((x ^ y) & (y ^ z)) ^ z; });
}
/// Whether flipping digit `a` where `c` is set goes on to the next digit, counting down where `b`
/// is set.
HWY_INLINE Slice ripple_of(Slice a, Slice b, Slice c) {
  return gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return (x ^ y) & z; });
}

/// Adds or subtracts two bits in one digit, and returns the carry or borrow.
template <bool kSubtract>
HWY_INLINE Slice fold_pair(Slice& digit, Slice a, Slice b) {
  const Slice out = kSubtract ? borrow_of(digit, a, b) : carry_of(digit, a, b);
  digit = parity_of(digit, a, b);
  return out;
}

/// Counters of `kDigits` binary digits, lowest first. They wrap around.
template <int kDigits>
struct Counter {
  static constexpr std::int64_t kWords = kDigits * kSliceWords;

  Slice digits[kDigits];

  // GCC would compile a default constructor for the baseline, and could not call NEON's from it.
  HWY_INLINE Counter() {}  // NOLINT(modernize-use-equals-default)

  HWY_INLINE static Counter zero() {
    Counter counter;
    for (Slice& digit : counter.digits) digit = hn::Zero(kSlice);
    return counter;
  }

  HWY_INLINE static Counter from(const Word* words) {
    Counter counter;
    HWY_UNROLL(20)
    for (int i = 0; i < kDigits; ++i) counter.digits[i] = load(words + i * kSliceWords);
    return counter;
  }

  HWY_INLINE void save(Word* words) const {
    HWY_UNROLL(20)
    for (int i = 0; i < kDigits; ++i) store(digits[i], words + i * kSliceWords);
  }

  /// Adds (`up` - `down`) * 2^`kFirst`.
  template <int kFirst = 0>
  HWY_INLINE void count(Slice up, Slice down) {
    Slice flips = up ^ down;
    HWY_UNROLL(20)
    for (int i = kFirst; i < kDigits; ++i) {
      const Slice next = ripple_of(digits[i], down, flips);
      digits[i] = digits[i] ^ flips;
      flips = next;
    }
  }

  /// Adds or subtracts four bits within the two lowest digits, and returns the carry or borrow.
  template <bool kSubtract>
  HWY_INLINE Slice fold(Slice a, Slice b, Slice c, Slice d) {
    const Slice first = fold_pair<kSubtract>(digits[0], a, b);
    const Slice second = fold_pair<kSubtract>(digits[0], c, d);
    return fold_pair<kSubtract>(digits[1], first, second);
  }

  /// Adds `plus` - `minus`.
  template <int kFewer>
  HWY_INLINE void add_difference(const Counter<kFewer>& plus, const Counter<kFewer>& minus) {
    Slice borrow = hn::Zero(kSlice);
    Slice carry = hn::Zero(kSlice);
    HWY_UNROLL(20)
    for (int i = 0; i < kDigits; ++i) {
      Slice digit = borrow;  // Past the shorter counters, the borrow is the sign.
      if (i < kFewer) {
        digit = parity_of(plus.digits[i], minus.digits[i], borrow);
        borrow = borrow_of(plus.digits[i], minus.digits[i], borrow);
      }
      const Slice sum = parity_of(digits[i], digit, carry);
      carry = carry_of(digits[i], digit, carry);
      digits[i] = sum;
    }
  }
};

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
