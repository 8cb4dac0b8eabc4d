#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "accrue/error.hpp"
#include "runtime/buffer.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

[[nodiscard]] constexpr std::uint64_t hash_word(std::uint64_t word) { return word; }

/// Numbers distinct sequences of T from 0, and keeps each at an address that never changes.
/// T needs `==` and a `hash_word`.
template <class T>
class Interner {
 public:
  explicit Interner(runtime::MemoryBudget& budget)
      : budget_(budget), reserved_(budget), slots_(kFirstSlots, &budget) {
    sequences_.reserve(kFirstSlots / 4);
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
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].number_plus_one != 0; at = (at + 1) & mask) {
      const std::uint32_t number = slots_[at].number_plus_one - 1;
      if (slots_[at].hash == hash && std::ranges::equal(sequences_[number], sequence)) {
        return {number, false};
      }
    }
    store(sequence);
    const auto count = static_cast<std::uint32_t>(sequences_.size());
    slots_[at] = {hash, count};
    if (count > mask / 2) grow();
    return {count - 1, true};
  }

  std::span<const T> operator[](std::uint32_t number) const { return sequences_[number]; }

  [[nodiscard]] std::size_t size() const { return sequences_.size(); }
  /// The total length of the sequences.
  [[nodiscard]] std::uint64_t elements() const { return elements_; }

 private:
  struct Slot {
    std::uint32_t hash;
    std::uint32_t number_plus_one;
  };
  static constexpr std::size_t kFirstSlots = 256;
  static constexpr std::size_t kLargestChunk = std::size_t{1} << 18;

  void store(std::span<const T> sequence) {
    if (free_.size() < sequence.size()) {
      const auto chunk = std::clamp<std::size_t>(elements_, kFirstSlots, kLargestChunk);
      free_ = chunks_.emplace_back(std::max(chunk, sequence.size()), &budget_).span();
    }
    std::ranges::copy(sequence, free_.begin());
    // This also covers the word or two that the owner keeps for each sequence.
    reserved_.add(3 * sizeof(std::span<const T>));
    sequences_.push_back(free_.first(sequence.size()));
    free_ = free_.subspan(sequence.size());
    elements_ += sequence.size();
  }

  void grow() {
    if (slots_.size() > UINT32_MAX) throw LimitError("the board has too many kinds of state");
    runtime::Buffer<Slot> larger(2 * slots_.size(), &budget_);
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : slots_.span()) {
      if (slot.number_plus_one == 0) continue;
      std::size_t at = slot.hash & mask;
      while (larger[at].number_plus_one != 0) at = (at + 1) & mask;
      larger[at] = slot;
    }
    slots_ = std::move(larger);
  }

  runtime::MemoryBudget& budget_;
  runtime::Reservation reserved_;
  runtime::Buffer<Slot> slots_;
  std::vector<runtime::Buffer<T>> chunks_;
  std::span<T> free_;
  std::vector<std::span<const T>> sequences_;
  std::uint64_t elements_ = 0;
};

}  // namespace accrue::tile
