#include "life/hashlife/leaf_stepper.hpp"

#include <algorithm>
#include <cstring>

#include "life/hashlife/quadtree.hpp"

namespace accrue::life {

LeafStepper::LeafStepper(const StepPlan& plan, Forest& forest, runtime::Job& job)
    : rule_(spec_of(plan.rule)),
      forest_(forest),
      window_(forest.shape().planes),
      middle_(forest.shape().words()) {
  steppers_.emplace_back(rule_, plan.filters, job);
  if (rule_.odd_rule) steppers_.emplace_back(*rule_.odd_rule, plan.filters, job);
}

/// The part of the four leaves that can be other than blank and can bear on their middle.
Box LeafStepper::rows_to_step(const Quarters& leaves, std::int64_t steps) const {
  const LeafShape& shape = forest_.shape();
  const auto side = static_cast<std::int64_t>(shape.side());
  const std::size_t words = shape.words() / shape.planes;
  const int word_shift = 2 * shape.level - 6;  // A plane has 2^word_shift words.
  std::int64_t top = 2 * side;
  std::int64_t bottom = 0;
  for (std::int64_t i = 0; i < 4; ++i) {
    for (int plane = 0; plane < shape.planes && leaves[i] != 0; ++plane) {
      const auto bits = forest_.leaf(leaves[i]).subspan(plane * words, words);
      const auto is_used = [](std::uint64_t word) { return word != 0; };
      const std::int64_t first = std::ranges::find_if(bits, is_used) - bits.begin();
      const std::int64_t end = bits.rend() - std::find_if(bits.rbegin(), bits.rend(), is_used);
      if (end == 0) continue;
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
SquareId LeafStepper::middle_of(const Quarters& leaves, std::int64_t steps, std::uint64_t first) {
  const Box rows = rows_to_step(leaves, steps);
  if (rows.empty()) return 0;
  const LeafShape shape = forest_.shape();
  const std::size_t bytes = kRowBytes != 0 ? kRowBytes : shape.row_bytes();
  const auto side = static_cast<std::int64_t>(8 * bytes);
  const auto window_row = [&](int plane, std::int64_t y) {
    return reinterpret_cast<std::uint8_t*>(window_[plane].row(0)) + (y - rows.y) * 2 * bytes;
  };
  for (int plane = 0; plane < shape.planes; ++plane) {
    window_[plane].reset(moved(rows, kTreeCentre));  // Triangles must keep their parity.
    for (std::int64_t i = 0; i < 4; ++i) {
      const Box part = intersection(rows, {0, i / 2 * side, side, side});
      if (leaves[i] == 0 || part.empty()) continue;
      const std::uint8_t* from = forest_.leaf_row(leaves[i], plane, part.y % side);
      std::uint8_t* to = window_row(plane, part.y) + i % 2 * bytes;
      for (std::int64_t y = 0; y < part.height; ++y) {
        std::memcpy(to + 2 * y * bytes, from + y * bytes, bytes);
      }
    }
  }

  for (std::int64_t step = 0; step < steps; ++step) {
    steppers_[(first + step) & (steppers_.size() - 1)].step_in_place(window_);
  }

  std::ranges::fill(middle_, 0);
  const Box part = intersection(rows, {0, side / 2, side, side});
  for (int plane = 0; plane < shape.planes; ++plane) {
    const std::uint8_t* from = window_row(plane, part.y) + bytes / 2;
    auto* to =
        reinterpret_cast<std::uint8_t*>(middle_.data()) + shape.row(plane, part.y - side / 2);
    for (std::int64_t y = 0; y < part.height; ++y) {
      std::memcpy(to + y * bytes, from + 2 * y * bytes, bytes);
    }
  }
  return forest_.make_leaf(middle_);
}

SquareId LeafStepper::middle_after(Quarters leaves, std::int64_t steps, std::uint64_t first) {
  // The usual rows are so short that a call to copy each would take longer than the steps.
  return forest_.shape().row_bytes() == 4 ? middle_of<4>(leaves, steps, first)
                                          : middle_of<0>(leaves, steps, first);
}

}  // namespace accrue::life
