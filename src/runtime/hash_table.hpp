#pragma once

#include <algorithm>
#include <cstdint>

#include "accrue/error.hpp"
#include "runtime/buffer.hpp"

namespace accrue::runtime {

/// Folds `word` into `hash`.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

/// Finds things that lie elsewhere by their hashes, with linear probing. A thing is known by its
/// `Id`, a number or a pointer that is never `Id{}`. The table keeps the hashes, so that neither a
/// collision nor growing waits for a thing to come from memory.
template <class Id>
class HashTable {
 public:
  struct Slot {
    Id id{};
    std::uint32_t hash = 0;
  };
  /// It is at most half full.
  static constexpr std::uint64_t kBytesEach = 2 * sizeof(Slot);

  /// Counts against `budget`, if one is given, which must then outlive the table.
  explicit HashTable(MemoryBudget* budget = nullptr) : budget_(budget), slots_(256, budget) {}

  /// The slot of the thing for which `matches(id)`, or else the empty one to `fill` with it.
  template <class Matches>
  [[nodiscard]] Slot& find(std::uint32_t hash, Matches matches) {
    for (std::size_t index = hash;; ++index) {
      Slot& slot = slots_[index & (slots_.size() - 1)];
      if (slot.id == Id{} || (slot.hash == hash && matches(slot.id))) return slot;
    }
  }

  /// What `find` would look at first, or `Id{}`. It is the thing itself more often than not.
  [[nodiscard]] Id first_candidate(std::uint32_t hash) const {
    return slots_[hash & (slots_.size() - 1)].id;
  }

  void prefetch(std::uint32_t hash) const {
    __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
  }

  /// Other slots may move. Throws LimitError.
  void fill(Slot& empty, Slot thing) {
    empty = thing;
    if (2 * ++size_ > slots_.size()) grow();
  }

  /// The thing must not be in the table.
  void add(Slot thing) { fill(free_slot(thing.hash), thing); }

  void clear() {
    std::ranges::fill(slots_.span(), Slot{});
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  Slot& free_slot(std::uint32_t hash) {
    return find(hash, [](Id) { return false; });
  }

  void grow() {
    if (size_ > INT32_MAX) throw LimitError("a hash table would have over 2^31 entries");
    Buffer<Slot> old(2 * slots_.size(), budget_);
    old.swap(slots_);
    for (const Slot slot : old.span()) {
      if (slot.id != Id{}) free_slot(slot.hash) = slot;
    }
  }

  MemoryBudget* budget_;
  Buffer<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace accrue::runtime
