#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tile/search/packed_cover.hpp"

namespace accrue::tile {

/// The more states wait on the stack together, the more of them merge, until the caches are full.
inline constexpr std::size_t kBatchesPerStep = 16;

/// A depth-first search of an exact cover, which branches on the item that has the fewest options.
/// Its whole state is a stack of partial tilings whose subtrees are still to be searched, so any
/// part of the stack can be searched elsewhere, or later. Unless paths are kept, a state that is
/// reached again while it waits there is searched only once.
class Backtracker {
 public:
  using OnTiling = std::function<void(PackedState)>;

  /// The stack starts empty. `cover` and `job` must outlive it.
  Backtracker(const PackedCover& cover, Job& job);

  /// The states on the stack.
  [[nodiscard]] std::size_t size() const { return used_ / cover_->words(); }
  [[nodiscard]] std::span<const std::uint64_t> stack() const { return stack_.span().first(used_); }

  /// Throws LimitError if the stack would not fit in memory, as `step` does.
  void push(std::span<const std::uint64_t> states);

  /// Replaces some states on top of the stack, at least a batch if there is one, by their children.
  /// Tells of those that are tilings, and returns how many it took.
  std::size_t step(const OnTiling& on_tiling);

  /// Removes and returns about half of the states, from every depth.
  [[nodiscard]] std::vector<std::uint64_t> give_half();

  /// Keeps only so many evenly spaced `runs` of so many states. `offset`, from 0 to 1, says which.
  void thin(std::size_t runs, std::size_t states_in_run, double offset);

 private:
  /// Makes the stack so many words longer, and returns them.
  std::uint64_t* extend(std::size_t words);
  void branch(std::span<const std::uint64_t> batch, const OnTiling& on_tiling);
  void sort_trials();
  /// Drops each state from the word `begin` on that is on the stack already, and adds its ways to
  /// that one's. `kWords` is the length of a state, or 0 for any.
  template <std::size_t kWords>
  void merge_from(std::size_t begin);

  const PackedCover* cover_;
  BranchKernel kernel_;
  BranchSpace space_;
  runtime::Buffer<std::uint64_t> stack_;
  std::size_t used_ = 0;
  runtime::Buffer<std::uint64_t> taken_;
  runtime::Buffer<Trial> sorted_;
  /// By a hash, where on the stack the last state with it was put.
  runtime::Buffer<std::uint32_t> places_;
  /// Those to take before states are merged again.
  int steps_unmerged_ = 0;
};

/// About what a batch takes, as measured on one core of an AMD EPYC.
[[nodiscard]] double seconds_per_batch(const PackedCover& cover);

/// The size of a whole search, and its time on one core. Both are the same on every machine.
struct SearchEstimate {
  double states = 0;
  double seconds = 0;
  /// What it took to make this estimate.
  double seconds_spent = 0;
  /// Whether the sample was the whole tree.
  bool is_exact = true;
  /// Whether the search is so vast that only its first levels were counted.
  bool is_cut_short = false;
};

enum class Sample : std::uint8_t {
  kSmall,  ///< A batch of scattered states. Few of those merge, so the estimate may be far too
           ///< high.
  kLarge,  ///< A whole step of states, in runs of near relatives.
};

/// Follows a sample of each level of the tree, in Knuth's way. It is exact while the levels are no
/// larger than the sample.
[[nodiscard]] SearchEstimate estimate_search(const PackedCover& cover, Sample sample, Job& job);

}  // namespace accrue::tile
