#include "platform/machine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <new>
#include <string>
#include <thread>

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

void* advised(void* pages, std::size_t bytes) {
  if (pages == MAP_FAILED) throw std::bad_alloc();
  if (bytes >= kHugePage)
    madvise(pages, bytes, MADV_HUGEPAGE);  // Only a hint, so a refusal does not matter.
  return pages;
}

}  // namespace

unsigned available_cores() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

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

void* allocate_pages(std::size_t bytes) {
  return advised(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                 bytes);
}

void* grow_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
  if (pages == nullptr) return allocate_pages(new_bytes);
#ifdef __linux__
  return advised(mremap(pages, bytes, new_bytes, MREMAP_MAYMOVE), new_bytes);
#else  // WebAssembly cannot move pages.
  void* larger = std::memcpy(allocate_pages(new_bytes), pages, bytes);
  free_pages(pages, bytes);
  return larger;
#endif
}

void free_pages(void* pages, std::size_t bytes) noexcept {
  if (pages != nullptr) munmap(pages, bytes);
}

void after_fork_in_child(void (*start_afresh)()) { pthread_atfork(nullptr, nullptr, start_afresh); }

}  // namespace accrue::platform
