// MinGW's floating-point environment leaves out some of the modes of SSE, and its default one all
// of them. The linker sends each call of fegetenv and fesetenv here.

#include <xmmintrin.h>

#include <cfenv>

extern "C" int accrue_real_fegetenv(std::fenv_t* environment) __asm__("__real_fegetenv");
extern "C" int accrue_real_fesetenv(const std::fenv_t* environment) __asm__("__real_fesetenv");
extern "C" int accrue_fegetenv(std::fenv_t* environment) __asm__("__wrap_fegetenv");
extern "C" int accrue_fesetenv(const std::fenv_t* environment) __asm__("__wrap_fesetenv");

int accrue_fegetenv(std::fenv_t* environment) {
  const int failed = accrue_real_fegetenv(environment);
  environment->__mxcsr = _mm_getcsr();
  return failed;
}

int accrue_fesetenv(const std::fenv_t* environment) {
  const int failed = accrue_real_fesetenv(environment);
  _mm_setcsr(environment == FE_DFL_ENV ? _MM_MASK_MASK : environment->__mxcsr);
  return failed;
}
