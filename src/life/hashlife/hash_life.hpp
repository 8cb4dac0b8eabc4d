#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "life/hashlife/forest.hpp"
#include "life/hashlife/leaf_kernel.hpp"
#include "life/hashlife/quadtree.hpp"
#include "life/step_plan.hpp"

namespace accrue::life {

/// Gosper's HashLife, for any unbounded rule: it remembers the future of every square that it
/// meets.
class HashLife {
 public:
  /// The arguments must outlive the object. It holds at most what the job's budget now has left.
  HashLife(const StepPlan& plan, runtime::Job& job);

  /// These replace the pattern, and keep what has been learnt.
  void load(const Planes& cells);
  void load(const Quadtree& tree);
  [[nodiscard]] std::shared_ptr<const Quadtree> snapshot() const;
  /// Whether it holds only a small part of the memory that it may.
  [[nodiscard]] bool is_small() const { return forest_.bytes() < most_bytes_ / 16; }

  /// Takes `steps` from `generation` at once, which must be even if the background blinks and there
  /// is more than one. Calls `on_pause` many times a second. If that throws, or with LimitError,
  /// the pattern is unchanged.
  void jump(std::uint64_t generation, std::uint64_t steps, const std::function<void()>& on_pause);

 private:
  /// The nine squares through which a square is worked out, and their middles. The four of the
  /// second stage take the first places.
  struct Frame {
    std::array<SquareId, 9> parts{};
    std::array<SquareId, 9> middles{};
  };

  [[nodiscard]] bool is_longest(int level, std::uint64_t steps) const {
    return most_steps(level) < 64 && steps >> most_steps(level) != 0;
  }
  /// The exponent of the most steps after which the middle of a square is still known.
  [[nodiscard]] int most_steps(int level) const { return level - 2 - radius_level_; }
  [[nodiscard]] SquareId middle_after(Square square, std::uint64_t steps);
  [[nodiscard]] SquareId learn_middle(Square square, std::uint64_t steps);
  [[nodiscard]] SquareId work_out(Square square, std::uint64_t steps);
  void take_first_stage(const Quarters& quarters, int level, std::uint64_t steps, Frame& frame);
  [[nodiscard]] SquareId step_leaves(const Quarters& leaves, std::uint64_t steps);
  /// Keeps what the recursion needs above `level`.
  void collect_garbage(int level);

  runtime::Job& job_;
  Forest forest_;
  std::unique_ptr<LeafKernel> leaf_kernel_;
  std::vector<std::uint64_t> new_leaf_;
  /// The radius is at most 2 to this power.
  int radius_level_;
  std::uint64_t most_bytes_;
  Square root_;

  // Of the jump in hand.
  std::uint64_t generation_ = 0;
  std::uint32_t jump_number_ = 0;
  const std::function<void()>* on_pause_ = nullptr;
  std::uint64_t work_since_pause_ = 0;
  Square start_;
  /// By level, since the recursion works on one square of each at a time.
  std::vector<Frame> frames_;
};

}  // namespace accrue::life
