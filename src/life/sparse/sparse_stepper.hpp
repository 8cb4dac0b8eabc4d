#pragma once

#include <span>
#include <vector>

#include "life/sparse/window_stepper.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Steps any rule on any grid, visiting only the surroundings of occupied tiles.
class SparseStepper {
 public:
  /// The arguments must outlive the stepper.
  SparseStepper(const RuleSpec& rule, std::span<const Filter> filters, runtime::Job& job);

  /// Finds the boxes in which the next generation can live, given the box of this one.
  /// Returns false, perhaps early, if stepping them would take more cycles than `most`.
  bool prepare(const Planes& cells, const Box& box, double most);

  [[nodiscard]] std::span<const Box> boxes() const { return boxes_; }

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
  /// The sides of the widest and of the tallest of them.
  Box largest_;
  double cost_ = 0;
};

}  // namespace accrue::life
