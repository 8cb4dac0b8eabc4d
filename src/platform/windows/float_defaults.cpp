// MinGW's default floating-point environment resets the x87 unit alone. The linker sends each call
// of fesetenv here, so that SSE is reset too.

#include <xmmintrin.h>

#include <cfenv>

extern "C" int accrue_real_fesetenv(const std::fenv_t* environment) __asm__("__real_fesetenv");
extern "C" int accrue_fesetenv(const std::fenv_t* environment) __asm__("__wrap_fesetenv");

int accrue_fesetenv(const std::fenv_t* environment) {
  if (environment == FE_DFL_ENV) _mm_setcsr(_MM_MASK_MASK);
  return accrue_real_fesetenv(environment);
}
