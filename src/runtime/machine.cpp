#include "runtime/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <string>
#include <thread>

namespace accrue::runtime {
namespace {

std::atomic<unsigned> pretended_cores = 0;

unsigned cores_available() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

/// A container may see only the lower part of its group's path, mounted as the top. Every level is
/// therefore tried, and one that is missing or says "max" sets no limit.
std::uint64_t least_along(std::filesystem::path folder, const std::filesystem::path& group,
                          const char* limit_file) {
  std::uint64_t least = UINT64_MAX;
  for (const std::filesystem::path& level : group) {
    if (level != "/") folder /= level;
    if (std::uint64_t limit = 0; std::ifstream(folder / limit_file) >> limit) {
      least = std::min(least, limit);
    }
  }
  return least;
}

std::uint64_t memory_available() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0) {
    bytes = std::min<std::uint64_t>(bytes, address_space.rlim_cur);
  }
  return std::min<std::uint64_t>({bytes, control_group_memory(), SIZE_MAX});
}

}  // namespace

unsigned cores() {
  static const unsigned available = cores_available();
  return pretended_cores != 0 ? pretended_cores.load() : available;
}

void pretend_cores(unsigned count) { pretended_cores = count; }

std::uint64_t control_group_memory(const std::filesystem::path& root) {
  const std::filesystem::path mounts = root / "sys/fs/cgroup";
  std::uint64_t least = UINT64_MAX;
  // Each line is NUMBER:CONTROLLERS:PATH, and v2's names no controller.
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    if (controllers.empty()) {
      least = std::min(least, least_along(mounts, group, "memory.max"));
    } else if (("," + controllers + ",").find(",memory,") != std::string::npos) {
      least = std::min(least, least_along(mounts / controllers, group, "memory.limit_in_bytes"));
    }
  }
  return least;
}

std::uint64_t memory_limit(const Execution& execution) {
  // Sizes that pass the limit must fit a size_t, which has 32 bits in a browser.
  if (execution.max_memory != 0) return std::min<std::uint64_t>(execution.max_memory, SIZE_MAX);
  static const std::uint64_t available = memory_available();
  return available / 8 * 7;
}

}  // namespace accrue::runtime
