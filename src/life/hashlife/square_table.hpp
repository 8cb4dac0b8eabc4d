#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace accrue::life {

/// Leaves and nodes are numbered apart. At every level, 0 is the blank square.
using SquareId = std::uint32_t;

[[nodiscard]] constexpr std::uint64_t stirred(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

/// Finds squares by their hashes, with open addressing. It keeps the hashes, so that neither a
/// collision nor growing waits for a square to come from memory.
class SquareTable {
 public:
  struct Slot {
    SquareId id = 0;
    std::uint32_t hash = 0;
  };
  static constexpr std::uint64_t kBytesEach = 2 * sizeof(Slot);

  /// The slot of the square that `matches`, or else the empty one to `fill` with it.
  template <class Matches>
  [[nodiscard]] Slot& find(std::uint32_t hash, Matches matches) {
    for (std::size_t index = hash;; ++index) {
      Slot& slot = slots_[index & (slots_.size() - 1)];
      if (slot.id == 0 || (slot.hash == hash && matches(slot.id))) return slot;
    }
  }

  void prefetch(std::uint32_t hash) const {
    __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
  }

  void fill(Slot& empty, Slot square) {
    empty = square;
    if (2 * ++size_ <= slots_.size()) return;
    for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.id != 0) free_slot(old.hash) = old;
    }
  }

  /// The square must not be in the table.
  void add(Slot square) { fill(free_slot(square.hash), square); }

  void clear() {
    std::ranges::fill(slots_, Slot{});
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  Slot& free_slot(std::uint32_t hash) {
    return find(hash, [](SquareId) { return false; });
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t size_ = 0;
};

}  // namespace accrue::life
