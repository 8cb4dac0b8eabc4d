#include <algorithm>
#include <cstring>
#include <vector>

#include "life/hashlife/leaf_kernel.hpp"
#include "life/hashlife/quadtree.hpp"
#include "life/sparse/sparse_stepper.hpp"

namespace accrue::life {
namespace {

class WindowLeafKernel final : public LeafKernel {
 public:
  WindowLeafKernel(const StepPlan& plan, runtime::Job& job)
      : rule_(spec_of(plan.rule)), shape_(rule_), window_(shape_.planes) {
    steppers_.emplace_back(rule_, plan.filters, job);
    if (rule_.odd_rule) steppers_.emplace_back(*rule_.odd_rule, plan.filters, job);
  }

  bool step(const Leaves& leaves, int steps, std::uint64_t first, std::uint64_t* middle) override {
    const Box rows = rows_to_step(leaves, steps);
    if (rows.empty()) return false;
    // The usual rows are so short that a call to copy each would take longer than the steps.
    shape_.row_bytes() == 4 ? load<4>(leaves, rows) : load<0>(leaves, rows);
    for (int step = 0; step < steps; ++step) {
      steppers_[(first + step) & (steppers_.size() - 1)].step_in_place(window_);
    }
    std::fill_n(middle, shape_.words(), 0);
    shape_.row_bytes() == 4 ? store<4>(rows, middle) : store<0>(rows, middle);
    return std::any_of(middle, middle + shape_.words(), is_used);
  }

 private:
  static bool is_used(std::uint64_t word) { return word != 0; }

  /// The part of the four leaves that can be other than blank and can bear on their middle.
  [[nodiscard]] Box rows_to_step(const Leaves& leaves, std::int64_t steps) const {
    const auto side = static_cast<std::int64_t>(shape_.side());
    const std::size_t words = shape_.words() / shape_.planes;
    const int word_shift = 2 * shape_.level - 6;  // A plane has 2^word_shift words.
    std::int64_t top = 2 * side;
    std::int64_t bottom = 0;
    for (std::int64_t i = 0; i < 4; ++i) {
      for (int plane = 0; plane < shape_.planes; ++plane) {
        const std::span bits(leaves[i] + plane * words, words);
        const std::int64_t first = std::ranges::find_if(bits, is_used) - bits.begin();
        if (first == std::ssize(bits)) continue;
        const std::int64_t end = bits.rend() - std::find_if(bits.rbegin(), bits.rend(), is_used);
        top = std::min(top, i / 2 * side + (first * side >> word_shift));
        bottom = std::max(bottom, i / 2 * side + ((end * side - 1) >> word_shift) + 1);
      }
    }
    const Box used{0, top, 2 * side, bottom - top};
    const Box middle{0, side / 2, 2 * side, side};
    const Box spread = grown(used, {0, steps * rule_.growth});
    if (used.empty() || intersection(spread, middle).empty()) return {};
    const std::int64_t radius = rule_.neighbourhood.radius().dy;
    return intersection(grown(spread, {0, radius}), grown(middle, {0, steps * radius}));
  }

  template <std::size_t kRowBytes>
  void load(const Leaves& leaves, const Box& rows) {
    const std::size_t bytes = kRowBytes != 0 ? kRowBytes : shape_.row_bytes();
    const auto side = static_cast<std::int64_t>(8 * bytes);
    for (int plane = 0; plane < shape_.planes; ++plane) {
      window_[plane].reset(moved(rows, kTreeCentre));  // Triangles must keep their parity.
      for (std::int64_t i = 0; i < 4; ++i) {
        const Box part = intersection(rows, {0, i / 2 * side, side, side});
        if (part.empty()) continue;
        const auto* from =
            reinterpret_cast<const std::uint8_t*>(leaves[i]) + shape_.row(plane, part.y % side);
        auto* to = reinterpret_cast<std::uint8_t*>(window_[plane].row(part.y - rows.y));
        for (std::int64_t y = 0; y < part.height; ++y) {
          std::memcpy(to + (2 * y + i % 2) * bytes, from + y * bytes, bytes);
        }
      }
    }
  }

  template <std::size_t kRowBytes>
  void store(const Box& rows, std::uint64_t* middle) const {
    const std::size_t bytes = kRowBytes != 0 ? kRowBytes : shape_.row_bytes();
    const auto side = static_cast<std::int64_t>(8 * bytes);
    const Box part = intersection(rows, {0, side / 2, side, side});
    for (int plane = 0; plane < shape_.planes; ++plane) {
      const auto* from = reinterpret_cast<const std::uint8_t*>(window_[plane].row(part.y - rows.y));
      auto* to = reinterpret_cast<std::uint8_t*>(middle) + shape_.row(plane, part.y - side / 2);
      for (std::int64_t y = 0; y < part.height; ++y) {
        std::memcpy(to + y * bytes, from + 2 * y * bytes + bytes / 2, bytes);
      }
    }
  }

  const RuleSpec& rule_;
  LeafShape shape_;
  /// For even generations, and for odd ones if the background blinks.
  std::vector<WindowStepper> steppers_;
  std::vector<Bitmap> window_;
};

}  // namespace

std::unique_ptr<LeafKernel> make_window_leaf_kernel(const StepPlan& plan, runtime::Job& job) {
  return std::make_unique<WindowLeafKernel>(plan, job);
}

}  // namespace accrue::life
