#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/hash_table.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

[[nodiscard]] constexpr std::uint64_t hash_word(std::uint64_t word) { return word; }

/// Numbers distinct sequences of T from 0, and keeps each at an address that never changes.
/// T needs `==` and a `hash_word`.
template <class T>
class Interner {
 public:
  explicit Interner(runtime::MemoryBudget& budget)
      : budget_(budget), reserved_(budget), table_(&budget) {
    sequences_.reserve(kSmallestChunk / 4);
  }

  static std::uint32_t hash_of(std::span<const T> sequence) {
    std::uint64_t hash = sequence.size();
    for (const T& element : sequence) {
      hash = (std::rotl(hash, 29) ^ hash_word(element)) * 0x9e3779b97f4a7c15;
    }
    return static_cast<std::uint32_t>(((hash ^ (hash >> 32)) * 0xbf58476d1ce4e5b9) >> 32);
  }

  /// The number of `sequence`, and whether it is new.
  std::pair<std::uint32_t, bool> insert(std::span<const T> sequence) {
    return insert(sequence, hash_of(sequence));
  }
  std::pair<std::uint32_t, bool> insert(std::span<const T> sequence, std::uint32_t hash) {
    auto& slot = table_.find(hash, [&](std::uint32_t number_plus_one) {
      return std::ranges::equal(sequences_[number_plus_one - 1], sequence);
    });
    if (slot.id != 0) return {slot.id - 1, false};
    store(sequence);
    const auto count = static_cast<std::uint32_t>(sequences_.size());
    table_.fill(slot, {count, hash});
    return {count - 1, true};
  }

  std::span<const T> operator[](std::uint32_t number) const { return sequences_[number]; }

  [[nodiscard]] std::size_t size() const { return sequences_.size(); }
  /// The total length of the sequences.
  [[nodiscard]] std::uint64_t elements() const { return elements_; }

 private:
  static constexpr std::size_t kSmallestChunk = 256;
  static constexpr std::size_t kLargestChunk = std::size_t{1} << 18;

  void store(std::span<const T> sequence) {
    if (free_.size() < sequence.size()) {
      const auto chunk = std::clamp<std::size_t>(elements_, kSmallestChunk, kLargestChunk);
      free_ = chunks_.emplace_back(std::max(chunk, sequence.size()), &budget_).span();
    }
    std::ranges::copy(sequence, free_.begin());
    // This also covers the word or two that the owner keeps for each sequence.
    reserved_.add(3 * sizeof(std::span<const T>));
    sequences_.push_back(free_.first(sequence.size()));
    free_ = free_.subspan(sequence.size());
    elements_ += sequence.size();
  }

  runtime::MemoryBudget& budget_;
  runtime::Reservation reserved_;
  runtime::HashTable<std::uint32_t> table_;
  std::vector<runtime::Buffer<T>> chunks_;
  std::span<T> free_;
  std::vector<std::span<const T>> sequences_;
  std::uint64_t elements_ = 0;
};

}  // namespace accrue::tile
