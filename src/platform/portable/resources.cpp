#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <thread>

#include "platform/console.hpp"
#include "platform/machine.hpp"

namespace accrue::platform {
namespace {

const std::thread::id kLoadingThread = std::this_thread::get_id();

}  // namespace

unsigned available_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

bool is_main_thread() { return std::this_thread::get_id() == kLoadingThread; }

void* allocate_pages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  return pages;
}

void* grow_pages(void* pages, std::size_t bytes, std::size_t new_bytes) {
  if (pages == nullptr) return allocate_pages(new_bytes);
  void* larger = std::memcpy(allocate_pages(new_bytes), pages, bytes);
  free_pages(pages, bytes);
  return larger;
}

}  // namespace accrue::platform
