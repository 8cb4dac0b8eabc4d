#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "life/cells/bit_plane.hpp"
#include "life/rule/rule_spec.hpp"
#include "life/sparse/filter.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Applies a rule to a window of any size. It owns scratch memory,
/// so each thread needs its own.
class WindowKernel {
 public:
  virtual ~WindowKernel() = default;

  /// Sets in `verdicts` the cells of a window that are born or survive. All bitmaps cover that
  /// window, and only cells a whole radius inside it get a true verdict.
  /// `weights` spell each cell's state weight in binary. If `sums` is not null, it gets each
  /// cell's sum less the least that is possible, in the order of the bitmaps' bits, and no verdict
  /// is set.
  virtual void judge(std::span<const Bitmap> weights, const Bitmap& alive, Bitmap& verdicts,
                     std::uint32_t* sums) = 0;

  /// Roughly the processor cycles for each cell of a window.
  [[nodiscard]] virtual double cost_per_cell() const = 0;
};

/// The arguments must outlive the kernel.
[[nodiscard]] std::unique_ptr<WindowKernel> make_window_kernel(const RuleSpec& rule,
                                                               const Filter& filter,
                                                               runtime::Job& job);

/// The quicker kernel for a rule that `fits_rows`. It leaves the sums to another.
[[nodiscard]] std::unique_ptr<WindowKernel> make_row_window_kernel(
    const RuleSpec& rule, std::unique_ptr<WindowKernel> for_sums, const Execution& execution);

}  // namespace accrue::life
