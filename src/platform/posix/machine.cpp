#include "platform/machine.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <fstream>
#include <string>

#include "platform/process.hpp"

namespace accrue::platform {
namespace {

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

}  // namespace

std::uint64_t available_memory() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0) {
    bytes = std::min<std::uint64_t>(bytes, address_space.rlim_cur);
  }
  return std::min<std::uint64_t>({bytes, control_group_memory(), SIZE_MAX});
}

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

void free_pages(void* pages, std::size_t bytes) noexcept {
  if (pages != nullptr) munmap(pages, bytes);
}

void after_fork_in_child(void (*start_afresh)()) { pthread_atfork(nullptr, nullptr, start_afresh); }

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::string signal_name(int signal) { return strsignal(signal); }

}  // namespace accrue::platform
