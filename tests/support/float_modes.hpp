#pragma once

#include <gtest/gtest.h>

#include <cfenv>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace accrue::test {

/// Runs `work` under each rounding mode but the default, and on x86-64 with subnormals flushed as
/// -ffast-math has them. It must leave the mode as it found it.
void in_each_odd_float_mode(const auto& work) {
  for (const int rounding : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(rounding);
    work();
    EXPECT_EQ(std::fegetround(), rounding);
  }
  std::fesetenv(FE_DFL_ENV);
#ifdef __x86_64__
  constexpr unsigned kFlushing = 0x8040;
  _mm_setcsr(_mm_getcsr() | kFlushing);
  work();
  EXPECT_EQ(_mm_getcsr() & kFlushing, kFlushing);
  std::fesetenv(FE_DFL_ENV);
#endif
}

}  // namespace accrue::test
