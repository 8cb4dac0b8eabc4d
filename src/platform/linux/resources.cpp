#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <new>
#include <thread>

#include "platform/console.hpp"
#include "platform/machine.hpp"

namespace accrue::platform {
namespace {

void* advised(void* pages, std::size_t bytes) {
  if (pages == MAP_FAILED) throw std::bad_alloc();
  if (bytes >= kHugePage)
    madvise(pages, bytes, MADV_HUGEPAGE);  // Only a hint, so a refusal does not matter.
  return pages;
}

}  // namespace

unsigned available_cores() {
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
  return std::max(std::thread::hardware_concurrency(), 1U);
}

bool is_main_thread() { return gettid() == getpid(); }

void* allocate_pages(std::size_t bytes) {
  return advised(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
                 bytes);
}

void* grow_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
  if (pages == nullptr) return allocate_pages(new_bytes);
  return advised(mremap(pages, bytes, new_bytes, MREMAP_MAYMOVE), new_bytes);
}

}  // namespace accrue::platform
