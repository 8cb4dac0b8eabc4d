#include "runtime/buffer.hpp"

#include <cstring>
#include <new>

#include "platform/machine.hpp"

namespace accrue::runtime {
namespace {

constexpr std::align_val_t kCacheLine{64};

}  // namespace

void* allocate_zeroed(std::size_t bytes) {
  if (bytes >= platform::kHugePage) return platform::allocate_pages(bytes);
  return std::memset(::operator new(bytes, kCacheLine), 0, bytes);
}

void deallocate(void* memory, std::size_t bytes) noexcept {
  bytes >= platform::kHugePage ? platform::free_pages(memory, bytes)
                               : ::operator delete(memory, kCacheLine);
}

}  // namespace accrue::runtime
