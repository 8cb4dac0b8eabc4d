#include "count/storage/growing_array.hpp"

#include <sys/mman.h>

#include <bit>
#include <new>

namespace accrue::count {
namespace {

constexpr std::size_t kSmallest = std::size_t{64} << 10;
constexpr std::size_t kHugePage = std::size_t{2} << 20;

}  // namespace

GrowingPages::~GrowingPages() {
  if (data_ != nullptr) munmap(data_, capacity_);
}

void GrowingPages::reserve(std::size_t bytes, runtime::MemoryBudget& budget) {
  const std::size_t capacity = bytes <= kHugePage
                                   ? std::bit_ceil(std::max(bytes, kSmallest))
                                   : (bytes + bytes / 16) / kHugePage * kHugePage + kHugePage;
  budget.acquire(capacity - capacity_);
  void* data = data_ != nullptr ? mremap(data_, capacity_, capacity, MREMAP_MAYMOVE)
                                : mmap(nullptr, capacity, PROT_READ | PROT_WRITE,
                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) throw std::bad_alloc();
  if (capacity > kHugePage) madvise(data, capacity, MADV_HUGEPAGE);
  data_ = data;
  capacity_ = capacity;
}

}  // namespace accrue::count
