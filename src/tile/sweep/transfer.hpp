#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tile/tiling_job.hpp"

namespace accrue::tile {

class Frontier;
struct Step;

/// One step as a list of additions, target[to] += source[from], between arrays of counts in rank
/// order. A move keeps the order of states, and leaves their tails alone, so the additions come in
/// long runs and the same patterns recur. A pattern is stored once, as a block that others call.
struct Transfer {
  struct Single {
    std::uint32_t from;
    std::uint32_t to;
  };
  struct Run {
    std::uint64_t from;
    std::uint64_t to;
    std::uint64_t length;
  };
  /// The block's own additions, moved along by `from` and `to`.
  struct Call {
    std::uint64_t from;
    std::uint64_t to;
    std::uint32_t block;
  };
  struct Block {
    std::vector<Single> singles;
    std::vector<Run> runs;
    std::vector<Call> calls;
    /// It adds only from sources, and to targets, below these.
    std::uint64_t sources = 0;
    std::uint64_t targets = 0;
    /// No target gets more additions than this.
    std::uint64_t fan_in = 0;
  };

  std::vector<Block> blocks;
  /// The whole step is these blocks, with the targets doubled between one and the next. That gives
  /// moves their weights.
  std::vector<std::uint32_t> roots;
  runtime::Reservation reserved;

  [[nodiscard]] std::uint64_t sources() const { return blocks[roots.front()].sources; }
  [[nodiscard]] std::uint64_t targets() const { return blocks[roots.front()].targets; }
};

/// The transfers of a run of steps, each distinct one built once.
class Transfers {
 public:
  /// Step i leads from the set `layers[i]` to `layers[i + 1]`. Throws LimitError, before any work,
  /// if `bytes_per_state` for two layers in a row would not fit in the memory of so many `ranks`.
  Transfers(const Frontier& frontier, std::span<const Step* const> steps,
            const std::vector<std::uint32_t>& layers, std::uint64_t bytes_per_state, unsigned ranks,
            Job& job);

  [[nodiscard]] std::size_t size() const { return order_.size(); }
  const Transfer& operator[](std::size_t step) const { return distinct_[order_[step]]; }
  /// Steps of one kind have the same moves and the same layers. Kinds count from 0.
  [[nodiscard]] std::uint32_t kind(std::size_t step) const { return order_[step]; }
  /// The most states in any layer that `step` or a later one makes.
  [[nodiscard]] std::uint64_t most_targets_from(std::size_t step) const { return peaks_[step]; }
  /// No count is the sum of more than this many, with their weights.
  [[nodiscard]] std::uint64_t fan_in() const { return fan_in_; }

 private:
  std::vector<Transfer> distinct_;
  std::vector<std::uint32_t> order_;
  std::vector<std::uint64_t> peaks_;
  std::uint64_t fan_in_ = 1;
};

}  // namespace accrue::tile
