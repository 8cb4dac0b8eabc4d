#include "life/decay.hpp"

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/decay.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void decay(const DecayingCells& given, int states) {
  const DecayingCells cells = given;  // A copy, which no store can alias.
  const hn::ScalableTag<Word> d;
  const int planes = planes_for(states) - 1;
  const int last_age = states - 2;
  for (std::int64_t i = 0; i < cells.words; i += hn::Lanes(d)) {
    auto decaying = hn::Zero(d);
    auto goes_on = hn::Zero(d);
    for (int plane = 0; plane < planes; ++plane) {
      const auto age = hn::LoadU(d, cells.ages[plane] + i);
      decaying = hn::Or(decaying, age);
      goes_on = hn::Or(goes_on, (last_age >> plane & 1) != 0 ? hn::Not(age) : age);
    }
    const auto verdict = hn::LoadU(d, cells.next_alive + i);
    hn::StoreU(hn::AndNot(decaying, verdict), d, cells.next_alive + i);

    auto carry = hn::Or(decaying, hn::AndNot(verdict, hn::LoadU(d, cells.alive + i)));
    for (int plane = 0; plane < planes; ++plane) {
      const auto age = hn::LoadU(d, cells.ages[plane] + i);
      hn::StoreU(hn::And(hn::Xor(age, carry), goes_on), d, cells.ages[plane] + i);
      carry = hn::And(age, carry);
    }
  }
}

}  // namespace accrue::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace accrue::life {

HWY_EXPORT(decay);

DecayKernel decay_kernel(const Execution& execution) { return ACCRUE_DISPATCH(decay, execution); }

}  // namespace accrue::life
#endif
