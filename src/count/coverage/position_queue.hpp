#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "io/files/scratch_file.hpp"
#include "runtime/growing_array.hpp"

namespace accrue::count {

/// Takes positions in any order, and gives them back in ascending order: an external merge sort.
class PositionQueue {
 public:
  static constexpr std::uint64_t kEnd = UINT64_MAX;

  /// `budget` must outlive the queue.
  explicit PositionQueue(runtime::MemoryBudget& budget) : budget_(budget), held_(budget) {}

  void add(std::uint64_t position) { held_.push_back(position); }
  /// How many are in memory.
  [[nodiscard]] std::size_t held() const { return held_.size(); }
  /// Moves those to a temporary file, in order.
  void spill();
  /// Ends the adding.
  void finish();

  /// The least that is left, or kEnd.
  [[nodiscard]] std::uint64_t front() const { return runs_.empty() ? kEnd : runs_.front().least; }
  void pop();

 private:
  /// Sorted positions, of which the first is `least`. The others are in `ahead`, and then in the
  /// file. A run takes memory only while it is being read, so sorted input needs little.
  struct Run {
    std::uint64_t least = 0;
    std::span<const std::uint64_t> ahead{};
    std::uint64_t offset = 0;
    std::uint64_t in_file = 0;
    std::vector<std::uint64_t> buffer{};
  };

  [[nodiscard]] std::span<const std::uint64_t> sort_held();
  void refill(Run& run);

  runtime::MemoryBudget& budget_;
  runtime::GrowingArray<std::uint64_t> held_;
  std::unique_ptr<io::ScratchFile> file_;
  /// A heap, once the adding has ended.
  std::vector<Run> runs_;
  std::size_t buffer_size_ = 0;
};

}  // namespace accrue::count
