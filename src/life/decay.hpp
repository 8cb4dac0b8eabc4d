#pragma once

#include <array>
#include <cstdint>

#include "accrue/execution.hpp"
#include "life/cells/planes.hpp"

namespace accrue::life {

/// Cells whose next state has been judged as if there were only two. Any order of bits will do.
struct DecayingCells {
  const Word* alive;
  /// In: the verdict of the rule. Out: without the births that a decaying cell blocks.
  Word* next_alive;
  /// The planes of the ages, which move on by one generation.
  std::array<Word*, kMaxPlanes - 1> ages;
  /// Rounded up to a whole vector.
  std::int64_t words;
};

using DecayKernel = void (*)(const DecayingCells& cells, int states);

[[nodiscard]] DecayKernel decay_kernel(const Execution& execution);

}  // namespace accrue::life
