#pragma once

#include <cstdint>
#include <vector>

#include "life/cells/planes.hpp"
#include "life/decay.hpp"
#include "life/dense/strip_kernel.hpp"
#include "life/step_plan.hpp"
#include "runtime/buffer.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// What every dense board of one rule shares.
struct DenseRule {
  /// `steps` has a slide, and must outlive the object.
  DenseRule(const StepPlan& steps, const Execution& execution);

  const RuleSpec& spec;
  /// For the step from an even generation, and from an odd one.
  const SlidePlan& plan;
  const SlidePlan& odd_plan;
  StripKernel kernel;
  DecayKernel decay;
};

/// Every cell of a box, bit-sliced. It steps several times faster than tiles do, but getting the
/// cells in and out costs a few steps, and empty space costs as much as any other.
class DenseBoard {
 public:
  /// What a board would take. Times are in processor cycles, roughly.
  struct Cost {
    double to_step;
    double to_load_and_store;
    double bytes;
  };

  /// The threads stay awake from step to step, so a small share of each already pays.
  static constexpr double kCyclesPerThread = 30'000;

  [[nodiscard]] static Cost cost(const DenseRule& rule, const Box& box);

  /// Copies `cells`, which lie in `box`. The box is a torus if it is the whole grid of one, and
  /// otherwise all outside it stays dead. Throws LimitError.
  DenseBoard(const DenseRule& rule, const Planes& cells, const Box& box, runtime::Job& job);

  /// Takes `generations` steps from generation `first`.
  void step(std::uint64_t first, std::int64_t generations);

  /// Replaces `cells` by those of the board, which can then step no more.
  void store(Planes& cells) &&;

 private:
  using Words = runtime::Buffer<Word>;

  [[nodiscard]] Word* origin(Words& plane) const { return plane.data() + layout_.origin(); }
  void load_plane(const BitPlane& cells, Words& plane) const;
  void store_plane(Words& plane, BitPlane& cells) const;
  void step_strip(const SlidePlan& plan, std::int64_t index, Word* alive, Word* next,
                  Word* columns);

  const DenseRule& rule_;
  const runtime::Workers& workers_;
  Layout layout_;
  /// The threads that share a step, and the strips that they take in all.
  std::int64_t threads_;
  std::int64_t strips_;
  std::vector<EdgeRows> rightward_;
  std::vector<EdgeRows> downward_;
  std::vector<RowCopy> row_copies_;
  SideFill left_fill_;
  SideFill right_fill_;
  /// The planes of this generation, and the live cells of the next.
  std::vector<Words> planes_;
  Words next_;
  /// Column counters for each thread.
  std::vector<Words> columns_;
};

}  // namespace accrue::life
