// The inner step of the search: for a batch of states at once, which options to try next.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/execution.hpp"
#include "runtime/buffer.hpp"

namespace accrue::tile {

/// The states that are branched together. It is the same on every SIMD target, and so is the order
/// in which tilings are found.
inline constexpr std::size_t kBatch = 512;

inline constexpr std::size_t kMostPrecision = 5;

/// One bit for each state of a batch.
using Plane = std::array<std::uint64_t, kBatch / 64>;

/// An exact cover whose states are rows of bits. An item goes by its *flag*: the bit that is set
/// when it may be used no more.
struct BitCover {
  /// An item that must be used, but that may be used twice, so that it cannot be branched on.
  struct Owed {
    std::uint32_t flag;
    /// The bit that is set once it has been used enough.
    std::uint32_t paid;
  };
  /// Options that follow each other, and have the same first flag.
  struct Group {
    std::uint32_t flag;
    std::uint32_t end;
  };

  /// The words of a state, and the first few of them that hold every flag.
  std::size_t words = 0;
  std::size_t flag_words = 0;
  /// Those of option i run from `begins[i]` to `begins[i + 1]`.
  std::vector<std::uint32_t> flags;
  std::vector<std::uint32_t> begins{0};
  std::vector<Group> groups;
  /// The items that are used exactly once. Of two with as few options, the earlier is branched on.
  std::vector<std::uint32_t> exact;
  std::vector<Owed> owed;
  /// Counts of options stop at the largest number of so many binary digits, from 2 on. The fewer,
  /// the more the search keeps to the order of the cells, which suits a narrow board.
  std::size_t precision = kMostPrecision;

  [[nodiscard]] std::size_t options() const { return begins.size() - 1; }
};

/// An option that a state of the batch is to try.
struct Trial {
  std::uint32_t state;
  std::uint32_t option;
};

/// What one thread's kernel works in, and where it leaves its results.
struct BranchSpace {
  BranchSpace(const BitCover& cover, runtime::MemoryBudget& memory);
  void make_room_for(std::size_t count);

  runtime::MemoryBudget* budget;

  /// The states in which every exact item is used.
  Plane finished{};
  /// In no order. Only the first `trial_count` mean anything.
  runtime::Buffer<Trial> trials;
  std::size_t trial_count = 0;

  /// By flag: the states in which it is clear, and those that branch on it.
  runtime::Buffer<Plane> open;
  runtime::Buffer<Plane> chosen;
  /// The options that fit some state, and from entry 1 on the states that each fits.
  runtime::Buffer<std::uint32_t> live;
  runtime::Buffer<Plane> fits;
  /// By flag, a stretch of `entries`: the entries of `fits` whose options use the item.
  runtime::Buffer<std::uint32_t> list_begins;
  runtime::Buffer<std::uint32_t> list_ends;
  runtime::Buffer<std::uint32_t> entries;
  /// The words of `fits` that still have a trial to give.
  runtime::Buffer<std::uint32_t> pending;
};

/// Gives each of up to kBatch `states` a trial for every option that fits and uses the exact item
/// with the fewest such options. A state gets none if some item that it needs has none.
using BranchKernel = void (*)(const BitCover& cover, std::span<const std::uint64_t> states,
                              BranchSpace& space);

[[nodiscard]] BranchKernel branch_kernel(const BitCover& cover, const Execution& execution);

}  // namespace accrue::tile
