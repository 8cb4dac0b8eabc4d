#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "platform/machine.hpp"
#include "runtime/buffer.hpp"

namespace accrue::count {

/// Puts a large array in huge pages. A batch's arrays are written once or twice, so the faults of
/// small pages would cost as much as the work.
template <class T>
struct PageAllocator {
  using value_type = T;

  PageAllocator() = default;
  template <class Other>
  explicit PageAllocator(const PageAllocator<Other>& /*other*/) {}

  [[nodiscard]] T* allocate(std::size_t count) {
    return is_large(count) ? static_cast<T*>(runtime::allocate_zeroed(count * sizeof(T)))
                           : std::allocator<T>().allocate(count);
  }
  void deallocate(T* items, std::size_t count) noexcept {
    is_large(count) ? runtime::deallocate(items, count * sizeof(T))
                    : std::allocator<T>().deallocate(items, count);
  }
  friend bool operator==(const PageAllocator&, const PageAllocator&) = default;

 private:
  static bool is_large(std::size_t count) { return count * sizeof(T) >= platform::kHugePage; }
};

template <class T>
using PagedVector = std::vector<T, PageAllocator<T>>;

}  // namespace accrue::count
