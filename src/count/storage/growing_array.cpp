#include "count/storage/growing_array.hpp"

#include <sys/mman.h>

#include <bit>
#include <cstring>
#include <new>

#include "runtime/buffer.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kSmallest = std::size_t{64} << 10;
constexpr std::size_t kHugePage = std::size_t{2} << 20;

#ifdef __linux__
void free_pages(void* data, std::size_t size) { munmap(data, size); }

void* grow_pages(void* data, std::size_t size, std::size_t new_size) {
  data = data != nullptr
             ? mremap(data, size, new_size, MREMAP_MAYMOVE)
             : mmap(nullptr, new_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) throw std::bad_alloc();
  if (new_size > kHugePage) madvise(data, new_size, MADV_HUGEPAGE);
  return data;
}
#else
// WebAssembly cannot move pages.
void free_pages(void* data, std::size_t size) { runtime::deallocate(data, size); }

void* grow_pages(void* data, std::size_t size, std::size_t new_size) {
  void* larger = runtime::allocate_zeroed(new_size);
  if (data != nullptr) std::memcpy(larger, data, size);
  free_pages(data, size);
  return larger;
}
#endif

}  // namespace

GrowingPages::~GrowingPages() {
  if (data_ != nullptr) free_pages(data_, capacity_);
}

void GrowingPages::reserve(std::size_t bytes, runtime::MemoryBudget& budget) {
  const std::size_t capacity = bytes <= kHugePage
                                   ? std::bit_ceil(std::max(bytes, kSmallest))
                                   : (bytes + bytes / 16) / kHugePage * kHugePage + kHugePage;
  budget.acquire(capacity - capacity_);
  data_ = grow_pages(data_, capacity_, capacity);
  capacity_ = capacity;
}

}  // namespace accrue::count
