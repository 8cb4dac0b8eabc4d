#pragma once

#include <cstdint>

#include "accrue/error.hpp"

namespace accrue::life {

/// `generation` + `steps`. Throws LimitError if that would wrap.
[[nodiscard]] inline std::uint64_t generation_after(std::uint64_t generation, std::uint64_t steps) {
  if (steps > UINT64_MAX - generation) throw LimitError("the generation would pass 2^64 - 1");
  return generation + steps;
}

}  // namespace accrue::life
