#pragma once

#include <memory>

#include "life/objects/field.hpp"
#include "life/patches/patch_kernel.hpp"

namespace accrue::life {

/// The fastest field. Its cells stay in patches, which sleep from one stride to the next.
class PatchField final : public Field {
 public:
  [[nodiscard]] static bool can_run(const RuleSpec& rule) {
    return fits_patches(rule) && rule.states == 2 && !rule.fills_empty_space;
  }

  /// The arguments must outlive the field.
  PatchField(const RuleSpec& rule, runtime::Job& job)
      : grid_(rule, job.budget()),
        kernel_(make_patch_kernel(grid_, job.execution())),
        steps_per_pass_(steps_per_pass(rule)),
        cycles_per_patch_(cycles_per_patch(rule, job.execution())) {}

  void load(RunSpan cells) override {
    grid_.clear();
    population_ = 0;
    grid_.flip(cells);
  }
  void add(RunSpan cells) override { grid_.flip(cells); }
  void remove(RunSpan cells) override { grid_.flip(cells); }

  double advance() override {
    std::size_t stepped = 0;
    for (int step = 0; step < kStride; step += steps_per_pass_) {
      stepped += kernel_->pass(step, steps_per_pass_);
    }
    return cycles_per_patch_ * static_cast<double>(stepped);
  }

  std::uint64_t population() override { return population_ += kernel_->recount(); }

  Box bounds() override {
    population();
    return grid_.bounds();
  }

  void read(Runs& cells) override {
    population();
    grid_.read(cells);
  }

 private:
  PatchGrid grid_;
  std::unique_ptr<PatchKernel> kernel_;
  int steps_per_pass_;
  double cycles_per_patch_;
  std::uint64_t population_ = 0;
};

}  // namespace accrue::life
