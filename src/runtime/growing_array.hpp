#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <span>

#include "platform/machine.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::runtime {

/// An array of plain values that grows without copying, which std::vector cannot do. One of unknown
/// length then needs its own size in memory, not twice or three times that. `budget`, if there is
/// one, must last for as long as it grows.
template <class T>
class GrowingArray {
 public:
  GrowingArray() = default;
  explicit GrowingArray(MemoryBudget& budget) : budget_(&budget) {}

  /// Adds `count` elements for the caller to fill, and returns them.
  std::span<T> extend(std::size_t count) {
    const std::size_t bytes = (size_ + count) * sizeof(T);
    if (bytes > capacity()) reserve(bytes);
    size_ += count;
    return {data() + size_ - count, count};
  }
  void append(std::span<const T> values) {
    std::ranges::copy(values, extend(values.size()).data());
  }
  void push_back(const T& value) { extend(1).front() = value; }
  void shorten_to(std::size_t size) { size_ = size; }

  /// Empties the array, and gives its memory back to the system and the budget.
  void release() {
    if (budget_ != nullptr) budget_->release(capacity());
    pages_ = {nullptr, {0}};
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() { return pages_.get(); }
  [[nodiscard]] const T* data() const { return pages_.get(); }
  [[nodiscard]] std::span<const T> span() const { return {data(), size_}; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  struct FreePages {
    void operator()(T* pages) const { platform::free_pages(pages, bytes); }
    std::size_t bytes;
  };

  [[nodiscard]] std::size_t capacity() const { return pages_.get_deleter().bytes; }

  [[gnu::noinline]] void reserve(std::size_t bytes) {
    using platform::kHugePage;
    constexpr std::size_t kSmallest = std::size_t{64} << 10;
    const std::size_t larger = bytes <= kHugePage
                                   ? std::bit_ceil(std::max(bytes, kSmallest))
                                   : (bytes + bytes / 16) / kHugePage * kHugePage + kHugePage;
    if (budget_ != nullptr) budget_->acquire(larger - capacity());
    void* const moved = platform::grow_pages(pages_.get(), capacity(), larger);
    static_cast<void>(pages_.release());
    pages_ = {static_cast<T*>(moved), {larger}};
  }

  MemoryBudget* budget_ = nullptr;
  std::unique_ptr<T, FreePages> pages_{nullptr, {0}};
  std::size_t size_ = 0;
};

}  // namespace accrue::runtime
