#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "life/hashlife/forest.hpp"
#include "life/step_plan.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Where HashLife's recursion ends: it steps four leaves as one window.
class LeafKernel {
 public:
  /// The words of each, in the order of `Quarters`.
  using Leaves = std::array<const std::uint64_t*, 4>;

  virtual ~LeafKernel() = default;

  /// Writes the middle of the four after `steps` from generation `first`, of which only the parity
  /// matters. In that time nothing from beyond their edge may reach the middle. Returns false, and
  /// may write nothing, if that is blank.
  virtual bool step(const Leaves& leaves, int steps, std::uint64_t first,
                    std::uint64_t* middle) = 0;
};

/// For a rule that `fits_rows`. It must outlive the kernel.
[[nodiscard]] std::unique_ptr<LeafKernel> make_row_leaf_kernel(const RuleSpec& rule,
                                                               const Execution& execution);

/// For any rule, by the sparse stepper. The arguments must outlive the kernel.
[[nodiscard]] std::unique_ptr<LeafKernel> make_window_leaf_kernel(const StepPlan& plan,
                                                                  runtime::Job& job);

}  // namespace accrue::life
