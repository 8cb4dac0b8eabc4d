// Functions of three bits, on whole vectors.

#if defined(ACCRUE_LIFE_GATE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_GATE_INL
#undef ACCRUE_LIFE_GATE_INL
#else
#define ACCRUE_LIFE_GATE_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

/// `Formula()(a, b, c)`, where that takes numbers as well as vectors. AVX-512 has one instruction
/// for any truth table, which compilers do not always find.
template <class Bits, class Formula>
HWY_INLINE Bits gate(Bits a, Bits b, Bits c, Formula /*formula*/) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  constexpr int kTable = Formula()(0xf0, 0xcc, 0xaa);
  if constexpr (sizeof(Bits) == 64) {
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, kTable)};
  } else {
    return Bits{_mm256_ternarylogic_epi64(a.raw, b.raw, c.raw, kTable)};
  }
#else
  return Formula()(a, b, c);
#endif
}

/// The low and the high digit of a + b + c.
template <class Bits>
HWY_INLINE Bits parity_of(Bits a, Bits b, Bits c) {
  return gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return x ^ y ^ z; });
}
template <class Bits>
HWY_INLINE Bits carry_of(Bits a, Bits b, Bits c) {
  return gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return (x & y) | ((x ^ y) & z); });
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
