#pragma once

#include <memory>
#include <span>
#include <vector>

#include "life/cells/planes.hpp"
#include "life/decay.hpp"
#include "life/sparse/window_kernel.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Computes the next generation of one box at a time. Each thread has its own.
class WindowStepper {
 public:
  /// `filters` holds the neighbourhood's, and then its upside-down twin's if it alternates.
  /// The arguments must outlive the stepper.
  WindowStepper(const RuleSpec& rule, std::span<const Filter> filters, runtime::Job& job);

  /// Adds to `output` the cells of `box`, one generation after `cells`. They are stepped in
  /// `window`, which is `window_around` the box, or `narrow_window`.
  void step(const Planes& cells, const Box& box, const Box& window);
  [[nodiscard]] Box window_around(const Box& box) const {
    return grown(box, rule_.neighbourhood.radius());
  }
  /// If all the cells that `box` sees lie in `live`, which it holds, one blank margin serves both
  /// ends of the rows.
  [[nodiscard]] Box narrow_window(const Box& box, const Box& live) const;

  /// Steps bitmaps of one box, a plane each. Only cells a whole radius inside come out true.
  void step_in_place(std::vector<Bitmap>& window);

  /// For each cell of `box` in a state below 2, sets bit `state` of the byte of `seen` whose index
  /// is the cell's sum less the least that is possible.
  void mark_sums(const Planes& cells, const Box& box, std::span<std::uint8_t> seen);

  [[nodiscard]] Planes& output() { return output_; }
  /// Roughly the processor cycles that `step` takes.
  [[nodiscard]] double cost(Box window) const;
  /// The bytes of the bitmaps that `step` works in.
  [[nodiscard]] std::uint64_t scratch_bytes(const Box& window) const;

 private:
  void read(const BitPlane& plane, const Box& part, Bitmap& bitmap) const;
  void load_window(const Planes& cells, const Box& box, const Box& window);
  void step_window();
  [[nodiscard]] bool starts_odd(std::int64_t row) const;
  std::span<const Bitmap> state_weights();
  void take_odd_cells_upside_down();

  const RuleSpec& rule_;
  std::vector<std::unique_ptr<WindowKernel>> kernels_;
  DecayKernel decay_;
  std::vector<Bitmap> planes_;
  std::vector<Bitmap> weights_;
  Bitmap verdicts_;
  Bitmap upside_down_verdicts_;
  std::vector<std::uint32_t> sums_;
  Planes output_;
};

/// Steps any rule on any grid, visiting only the surroundings of occupied tiles.
class SparseStepper {
 public:
  /// The arguments must outlive the stepper.
  SparseStepper(const RuleSpec& rule, std::span<const Filter> filters, runtime::Job& job);

  /// Finds the boxes in which the next generation can live, given the box of this one.
  /// Returns false, perhaps early, if stepping them would take more cycles than `most`.
  bool prepare(const Planes& cells, const Box& box, double most);

  [[nodiscard]] std::span<const Box> boxes() const { return boxes_; }
  [[nodiscard]] double cost() const { return cost_; }

  /// Takes the step last prepared. If it throws, `cells` are unchanged.
  void step(Planes& cells);

 private:
  /// Part of a box to step, and the corner of the block in which it lies.
  struct Piece {
    Offset block;
    Box box;
  };

  void add_pieces(const Box& box, const Box& first_block);
  void add_pieces_around_tiles(const Planes& cells, const Box& future, const Box& first_block);
  [[nodiscard]] std::uint64_t scratch_bytes(std::size_t threads) const;

  const RuleSpec& rule_;
  runtime::Job& job_;
  std::vector<WindowStepper> steppers_;
  std::vector<Piece> pieces_;
  std::vector<Box> boxes_;
  std::vector<Box> windows_;
  /// The sides of the widest and of the tallest window.
  Box largest_;
  double cost_ = 0;
};

}  // namespace accrue::life
