#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include "runtime/memory_budget.hpp"

namespace accrue::count {

/// Pages that can be added to without copying, which std::vector cannot do: an array of unknown
/// length then needs its own size in memory, not twice or three times that.
class GrowingPages {
 public:
  GrowingPages() = default;
  GrowingPages(const GrowingPages&) = delete;
  GrowingPages& operator=(const GrowingPages&) = delete;
  ~GrowingPages();

  /// Makes room for `bytes`, counting what it adds against `budget`. The pages may move.
  void reserve(std::size_t bytes, runtime::MemoryBudget& budget);

  [[nodiscard]] void* data() const { return data_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

 private:
  void* data_ = nullptr;
  std::size_t capacity_ = 0;
};

/// An array of plain values in GrowingPages. `budget` must last for as long as it grows.
template <class T>
class GrowingArray {
 public:
  explicit GrowingArray(runtime::MemoryBudget& budget) : budget_(&budget) {}

  /// Adds `count` elements for the caller to fill, and returns them.
  std::span<T> extend(std::size_t count) {
    const std::size_t bytes = (size_ + count) * sizeof(T);
    if (bytes > pages_->capacity()) pages_->reserve(bytes, *budget_);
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
    budget_->release(pages_->capacity());
    *this = GrowingArray(*budget_);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() { return static_cast<T*>(pages_->data()); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(pages_->data()); }
  [[nodiscard]] std::span<const T> span() const { return {data(), size_}; }

 private:
  runtime::MemoryBudget* budget_;
  std::unique_ptr<GrowingPages> pages_ = std::make_unique<GrowingPages>();
  std::size_t size_ = 0;
};

}  // namespace accrue::count
