#pragma once

// Include this once, and define `accrue::fuzz`, to make a libFuzzer target.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"

namespace accrue {

/// Feeds `bytes` to a parser. It may throw accrue::Error; anything else is a finding.
void fuzz(std::string_view bytes, const Execution& execution);

}  // namespace accrue

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    accrue::fuzz({reinterpret_cast<const char*>(data), size},
                 {.threads = 1, .max_memory = std::uint64_t{16} << 20});
  } catch (const accrue::Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
  }
  return 0;
}
