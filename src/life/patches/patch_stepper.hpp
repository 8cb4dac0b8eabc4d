#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "life/patches/patch_kernel.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Runs a pattern as patches for as long as that pays. Getting the cells in and out costs about as
/// much as a step of the sparse stepper.
class PatchStepper {
 public:
  /// What a run would take at first, while no patch sleeps. Times are in processor cycles, roughly.
  struct Cost {
    double to_step;
    double to_load_and_store;
    double bytes;
  };

  /// The cycles of the last run.
  struct Effort {
    double in_all = 0;
    /// Infinite if memory ran out.
    double last_step = 0;
  };

  /// The rule `fits_patches`. The arguments must outlive the stepper.
  PatchStepper(const RuleSpec& rule, runtime::Job& job);

  /// `box` holds the cells. O(tiles).
  [[nodiscard]] Cost cost(const Planes& cells, const Box& box) const;

  /// Steps `cells` until `generation` reaches `goal`. It stops early once a generation costs more
  /// than `most_cost`, if memory runs out, or to drop the patches that ships have left behind. It
  /// calls `on_pause` many times a second. The cells and the generation stay in step if that
  /// throws.
  void run(Planes& cells, std::uint64_t& generation, std::uint64_t goal, double most_cost,
           const std::function<void()>& on_pause);
  [[nodiscard]] const Effort& effort() const { return effort_; }

 private:
  void run_passes(std::uint64_t& generation, std::uint64_t goal, double most_cost,
                  const std::function<void()>& on_pause);
  void release();

  const RuleSpec& rule_;
  runtime::Job& job_;
  int steps_per_pass_;
  double cycles_per_patch_;
  Effort effort_;
  /// Both are made by a run, and kept while they are small.
  std::unique_ptr<PatchGrid> grid_;
  std::unique_ptr<PatchKernel> kernel_;
};

}  // namespace accrue::life
