#include "runtime/simd.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue {
namespace {

struct Target {
  std::string name;
  std::size_t slot;
};

// Our own names, because scripts use them and Highway's differ between its versions.
std::string name_of(std::int64_t target) {
  switch (target) {
    case HWY_AVX3_DL: return "avx512-popcnt";
    case HWY_AVX3: return "avx512";
    case HWY_AVX2: return "avx2";
    case HWY_SSE4: return "sse4";
    case HWY_NEON: return "neon";
    default: return "portable";
  }
}

// Highway's library can tell too, but some of its versions spend 4 ms on a timer as they load.
std::int64_t supported_targets() {
#if HWY_ARCH_X86_64 && defined(__GNUC__)
#define HAS __builtin_cpu_supports
  const bool sse4 = HAS("sse4.2") && HAS("pclmul") && HAS("aes");
  const bool avx2 = sse4 && HAS("x86-64-v3");
  const bool avx512 = avx2 && HAS("x86-64-v4");
  const bool popcnt = avx512 && HAS("avx512vpopcntdq") && HAS("avx512bitalg") &&
                      HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni") && HAS("gfni") &&
                      HAS("vaes") && HAS("vpclmulqdq");
#undef HAS
  return HWY_EMU128 | HWY_SCALAR | HWY_STATIC_TARGET | (sse4 ? HWY_SSE4 : 0) |
         (avx2 ? HWY_AVX2 : 0) | (avx512 ? HWY_AVX3 : 0) | (popcnt ? HWY_AVX3_DL : 0);
#else
  return hwy::SupportedTargets();
#endif
}

const std::vector<Target>& runnable_targets() {
  static const std::vector<Target> targets = [] {
    std::vector<Target> found;
    // The lowest bit is the best target.
    for (std::int64_t left = supported_targets() & HWY_TARGETS; left != 0; left &= left - 1) {
      const std::int64_t target = left & -left;
      hwy::ChosenTarget only;
      only.Update(target);
      if (found.empty() || found.back().name != name_of(target)) {
        found.push_back({name_of(target), only.GetIndex()});
      }
    }
    return found;
  }();
  return targets;
}

}  // namespace

std::vector<std::string> simd_targets() {
  std::vector<std::string> names;
  for (const Target& target : runnable_targets()) names.push_back(target.name);
  return names;
}

std::size_t runtime::simd_slot(const Execution& execution) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (const Target& target : runnable_targets()) {
    if (execution.simd.empty() || std::ranges::equal(execution.simd, target.name, {}, lower)) {
      return target.slot;
    }
  }
  throw InputError(fmt::format("this processor has no SIMD target {}; it has {}",
                               runtime::quoted(execution.simd), fmt::join(simd_targets(), ", ")));
}

}  // namespace accrue
