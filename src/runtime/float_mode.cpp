#include "runtime/float_mode.hpp"

#include <bit>
#include <cstdint>
#include <limits>

namespace accrue::runtime {

DefaultFloatMode::DefaultFloatMode() {
  // Three additions tell the mode far sooner than the standard library does.
  const volatile double one = 1;
  const volatile double least = std::numeric_limits<double>::denorm_min();
  const bool rounds_to_nearest = one + 0x1p-60 == one - 0x1p-60;
  if (rounds_to_nearest && std::bit_cast<std::uint64_t>(least + least) != 0) return;
  std::fegetenv(&before_.emplace());
  std::fesetenv(FE_DFL_ENV);
}

}  // namespace accrue::runtime
