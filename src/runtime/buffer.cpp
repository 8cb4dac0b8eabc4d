#include "runtime/buffer.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace accrue::runtime {
namespace {

constexpr std::align_val_t kCacheLine{64};
constexpr std::size_t kHugePage = std::size_t{2} << 20;

}  // namespace

void* allocate_zeroed(std::size_t bytes) {
  if (bytes < kHugePage) return std::memset(::operator new(bytes, kCacheLine), 0, bytes);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  madvise(memory, bytes, MADV_HUGEPAGE);  // Only a hint, so a refusal does not matter.
  return memory;
}

void deallocate(void* memory, std::size_t bytes) noexcept {
  if (bytes < kHugePage) {
    ::operator delete(memory, kCacheLine);
  } else if (memory != nullptr) {
    munmap(memory, bytes);
  }
}

}  // namespace accrue::runtime
