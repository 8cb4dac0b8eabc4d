#include "runtime/memory_budget.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "accrue/error.hpp"
#include "io/text.hpp"

namespace accrue::runtime {
namespace {

std::uint64_t memory_available() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0) {
    bytes = std::min<std::uint64_t>(bytes, address_space.rlim_cur);
  }
  if (std::uint64_t container = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> container) {
    bytes = std::min(bytes, container);
  }
  return bytes;
}

}  // namespace

std::uint64_t memory_limit(const Execution& execution) {
  static const std::uint64_t available = memory_available();
  return execution.max_memory != 0 ? execution.max_memory : available / 8 * 7;
}

MemoryBudget::MemoryBudget(const Execution& execution, std::string_view job,
                           std::string_view advice)
    : limit_(memory_limit(execution)), job_(job), advice_(advice) {}

void MemoryBudget::require(std::uint64_t bytes) const {
  if (bytes > limit_ - held_) refuse();
}

void MemoryBudget::acquire(std::uint64_t bytes) {
  std::uint64_t before = held_;
  do {
    if (bytes > limit_ - before) refuse();
  } while (!held_.compare_exchange_weak(before, before + bytes));
}

void MemoryBudget::refuse() const {
  throw LimitError(fmt::format("{} needs more than the {} of memory allowed; {}", job_,
                               io::format_size(limit_), advice_));
}

}  // namespace accrue::runtime
