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

const std::vector<Target>& runnable_targets() {
  static const std::vector<Target> targets = [] {
    std::vector<Target> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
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

Execution runtime::without_widest_vectors(Execution execution) {
  const std::vector<Target>& targets = runnable_targets();
  const auto narrow =
      std::find_if(std::ranges::find(targets, simd_slot(execution), &Target::slot), targets.end(),
                   [](const Target& target) { return !target.name.starts_with("avx512"); });
  if (narrow != targets.end()) execution.simd = narrow->name;
  return execution;
}

}  // namespace accrue
