#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "platform/machine.hpp"
#include "runtime/buffer.hpp"

namespace accrue::practice {

/// An array that grows to a size that the input has announced. Beyond the judges' sizes it takes
/// memory only as its entries arrive, since a header that announces a billion lines proves nothing.
/// It is a Buffer because, in a run of a few milliseconds, small pages cost as much as the work.
template <class T>
class Tape {
 public:
  /// `budget` must outlive it.
  Tape(std::uint64_t announced, runtime::MemoryBudget& budget)
      : announced_(announced), budget_(&budget) {}

  /// Adds `count` zeros, and returns the first. Throws LimitError if they do not fit in memory.
  T* extend(std::size_t count) {
    if (count > entries_.size() - size_) grow(size_ + std::uint64_t{count});
    size_ += count;
    return entries_.data() + (size_ - count);
  }
  void push_back(T value) { *extend(1) = value; }

  [[nodiscard]] T* data() { return entries_.data(); }
  [[nodiscard]] std::span<const T> span() const { return entries_.span().first(size_); }

 private:
  [[gnu::noinline]] void grow(std::uint64_t needed) {
    constexpr std::uint64_t kTakenOnTrust = (std::uint64_t{10} << 20) / sizeof(T);
    constexpr std::uint64_t kHugePage = platform::kHugePage / sizeof(T);
    const std::uint64_t trusted = std::min(kTakenOnTrust, budget_->left() / 4 / sizeof(T));
    std::uint64_t size = std::max(needed, std::min(announced_, std::max(2 * needed, trusted)));
    if (size > kHugePage / 4) size = std::max(size, std::min(kHugePage, trusted));
    runtime::Buffer<T> larger(size, budget_);
    std::ranges::copy(span(), larger.data());
    entries_ = std::move(larger);
  }

  std::uint64_t announced_;
  runtime::MemoryBudget* budget_;
  runtime::Buffer<T> entries_;
  std::size_t size_ = 0;
};

/// The numbers to print, one on each line.
using Answers = Tape<std::int64_t>;

[[nodiscard]] inline Answers one_answer(std::int64_t answer, runtime::MemoryBudget& budget) {
  Answers answers(1, budget);
  answers.push_back(answer);
  return answers;
}

}  // namespace accrue::practice
