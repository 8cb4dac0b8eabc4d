#include "runtime/machine.hpp"

#include <algorithm>
#include <atomic>

#include "platform/machine.hpp"

namespace accrue::runtime {
namespace {

std::atomic<unsigned> pretended_cores = 0;

}  // namespace

unsigned cores() {
  static const unsigned available = platform::available_cores();
  return pretended_cores != 0 ? pretended_cores.load() : available;
}

void pretend_cores(unsigned count) { pretended_cores = count; }

std::uint64_t memory_limit(const Execution& execution) {
  // Sizes that pass the limit must fit a size_t, which has 32 bits in a browser.
  if (execution.max_memory != 0) return std::min<std::uint64_t>(execution.max_memory, SIZE_MAX);
  static const std::uint64_t available = platform::available_memory();
  return available / 8 * 7;
}

}  // namespace accrue::runtime
