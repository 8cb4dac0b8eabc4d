// The ageing of cells under a rule with more than two states, for any layout of bits.

#if defined(ACCRUE_LIFE_DECAY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef ACCRUE_LIFE_DECAY_INL
#undef ACCRUE_LIFE_DECAY_INL
#else
#define ACCRUE_LIFE_DECAY_INL
#endif

#include <hwy/highway.h>

#include "life/cells/planes.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Moves the ages of one vector of cells on by a generation, through `age(plane)` and
/// `set_age(plane, bits)`. Returns the `verdict` without the births that a decaying cell blocks.
template <class Bits, class Age, class SetAge>
HWY_INLINE Bits decayed(Bits alive, Bits verdict, int states, Age age, SetAge set_age) {
  const int planes = planes_for(states) - 1;
  const int last_age = states - 2;
  Bits decaying = hn::Zero(hn::DFromV<Bits>());
  Bits goes_on = decaying;
  for (int plane = 0; plane < planes; ++plane) {
    const Bits digit = age(plane);
    decaying = decaying | digit;
    goes_on = goes_on | ((last_age >> plane & 1) != 0 ? hn::Not(digit) : digit);
  }
  Bits carry = decaying | hn::AndNot(verdict, alive);
  for (int plane = 0; plane < planes; ++plane) {
    const Bits digit = age(plane);
    set_age(plane, (digit ^ carry) & goes_on);
    carry = digit & carry;
  }
  return hn::AndNot(decaying, verdict);
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
