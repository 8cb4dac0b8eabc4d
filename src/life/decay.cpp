#include "life/decay.hpp"

#include "runtime/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "life/decay.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "life/decay-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace accrue::life::HWY_NAMESPACE {

void decay(const DecayingCells& given, int states) {
  const DecayingCells cells = given;  // A copy, which no store can alias.
  const hn::ScalableTag<Word> d;
  for (std::int64_t i = 0; i < cells.words; i += hn::Lanes(d)) {
    const auto next = decayed(
        hn::LoadU(d, cells.alive + i), hn::LoadU(d, cells.next_alive + i), states,
        [&](int plane) HWY_ATTR { return hn::LoadU(d, cells.ages[plane] + i); },
        [&](int plane, auto bits) HWY_ATTR { hn::StoreU(bits, d, cells.ages[plane] + i); });
    hn::StoreU(next, d, cells.next_alive + i);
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
