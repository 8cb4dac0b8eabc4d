#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include "runtime/memory_budget.hpp"

namespace accrue::runtime {

/// Zeroed memory, aligned to a cache line. Large blocks ask for huge pages, are touched only when
/// used, and go back to the system when freed. Throws std::bad_alloc.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes);
void deallocate(void* memory, std::size_t bytes) noexcept;

/// A fixed array in memory from `allocate_zeroed`.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;

  /// Counts against `budget`, if one is given, which must then outlive the buffer.
  explicit Buffer(std::size_t size, MemoryBudget* budget = nullptr) : Buffer() {
    const std::uint64_t bytes = saturating_product(size, sizeof(T));
    if (budget != nullptr) budget->acquire(bytes);
    // From here the destructor gives the bytes back, even if allocating throws.
    budget_ = budget;
    size_ = size;
    data_ = static_cast<T*>(allocate_zeroed(bytes));
  }

  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer(std::move(other)).swap(*this);
    return *this;
  }
  ~Buffer() {
    deallocate(data_, size_ * sizeof(T));
    if (budget_ != nullptr) budget_->release(size_ * sizeof(T));
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  [[nodiscard]] std::span<T> span() { return {data_, size_}; }
  [[nodiscard]] std::span<const T> span() const { return {data_, size_}; }
  T& operator[](std::size_t index) { return data_[index]; }
  const T& operator[](std::size_t index) const { return data_[index]; }

  void swap(Buffer& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(budget_, other.budget_);
  }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
  MemoryBudget* budget_ = nullptr;
};

}  // namespace accrue::runtime
