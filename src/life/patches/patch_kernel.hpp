#pragma once

#include <cstdint>
#include <memory>

#include "accrue/execution.hpp"
#include "life/patches/patch_grid.hpp"

namespace accrue::life {

/// The vector code that steps one grid of patches.
class PatchKernel {
 public:
  virtual ~PatchKernel() = default;

  /// Takes `steps` from `generation` in the patches that are awake, and returns their number. That
  /// is at most `steps_per_pass`. Fewer steps are right only if all are awake before and after.
  /// If it throws LimitError, the steps have been taken, but the grid can take no more.
  virtual std::size_t pass(std::uint64_t generation, int steps) = 0;

  /// Brings the patches' populations up to date. Returns by how much their total has changed.
  virtual std::int64_t recount() = 0;
};

[[nodiscard]] inline int steps_per_pass(const RuleSpec& rule) {
  return PatchGrid::halo_for(rule) / rule.range;
}

/// Roughly the processor cycles that a pass takes for each patch that is awake.
[[nodiscard]] double cycles_per_patch(const RuleSpec& rule, const Execution& execution);

/// The grid must outlive the kernel.
[[nodiscard]] std::unique_ptr<PatchKernel> make_patch_kernel(PatchGrid& grid,
                                                             const Execution& execution);

}  // namespace accrue::life
