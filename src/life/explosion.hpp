#pragma once

#include <cstdint>

namespace accrue::life {

/// More cells than a pattern that starts with `population` is likely to have, if it ever settles.
[[nodiscard]] constexpr std::uint64_t explosive_population(int range, std::uint64_t population) {
  const std::uint64_t side = 2 * range + 1;
  return 50'000 + 100 * side * side + 8 * population;
}

}  // namespace accrue::life
