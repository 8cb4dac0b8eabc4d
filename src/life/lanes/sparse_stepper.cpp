#include "life/lanes/sparse_stepper.hpp"

#include <algorithm>
#include <atomic>

#include "runtime/checkpoint.hpp"

namespace accrue::life {
namespace {

// Waking another thread pays only for work of about this many cycles.
constexpr double kWorthSharing = 100'000;

/// The side of the blocks into which work is cut: long enough for the margin to be a small part
/// of a window, and such that a window's rows fill their last word.
std::int64_t block_side(std::int64_t radius) {
  return round_up(std::max<std::int64_t>(256, 8 * radius), kWordBits) - 2 * radius;
}

}  // namespace

SparseStepper::SparseStepper(const RuleSpec& rule, runtime::MemoryBudget& budget,
                             runtime::Workers& workers, const Execution& execution)
    : rule_(rule), budget_(budget), workers_(workers), execution_(execution) {
  filters_.push_back(cheapest_filter(rule.neighbourhood));
  if (rule.neighbourhood.alternates()) {
    filters_.push_back(cheapest_filter(rule.neighbourhood.upside_down()));
  }
  for (unsigned worker = 0; worker < workers.count(); ++worker) {
    steppers_.emplace_back(rule, filters_, budget, execution);
  }
}

bool SparseStepper::prepare(const Planes& cells, const Box& box, double most) {
  const Box future = future_box(rule_, box, 1);
  require_coordinates_fit(future);
  const bool is_crowded = rule_.fills_the_void || 2 * bytes_held(cells) > tile_bytes(future);
  if (is_crowded && steppers_.front().cost(future) > 2 * most) return false;

  const Offset radius = rule_.neighbourhood.radius();
  const Box first_block{future.x, future.y, block_side(radius.dx), block_side(radius.dy)};

  pieces_.clear();
  if (rule_.fills_the_void) {
    budget_.require(tile_bytes(future));
    add_pieces(future, first_block);
  } else if (future != rule_.grid && contains(first_block, future)) {
    pieces_.push_back({{}, future});
  } else {
    add_pieces_around_tiles(cells, future, first_block);
  }

  boxes_.clear();
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    if (i == 0 || pieces_[i].block != pieces_[i - 1].block) boxes_.emplace_back();
    boxes_.back() = hull(boxes_.back(), pieces_[i].box);
  }
  cost_ = 0;
  for (const Box& part : boxes_) cost_ += steppers_.front().cost(part);
  return cost_ <= most;
}

void SparseStepper::add_pieces(const Box& box, const Box& first_block) {
  cut_along(first_block, box,
            [&](const Box& piece, Offset block) { pieces_.push_back({block, piece}); });
}

void SparseStepper::add_pieces_around_tiles(const Planes& cells, const Box& future,
                                            const Box& first_block) {
  const Box& grid = rule_.grid;
  for (const BitPlane& plane : cells) {
    for (const auto& [corner, tile] : plane.tiles()) {
      Box near = grown(used_box(corner, tile), rule_.neighbourhood.radius());
      if (rule_.topology != Topology::kTorus) {
        add_pieces(intersection(near, future), first_block);
        continue;
      }
      near.width = std::min(near.width, grid.width);
      near.height = std::min(near.height, grid.height);
      cut_along(grid, near, [&](const Box& piece, Offset shift) {
        add_pieces(intersection(moved(piece, {-shift.dx, -shift.dy}), future), first_block);
      });
    }
  }
  std::ranges::sort(pieces_, {}, &Piece::block);
}

void SparseStepper::step(Planes& cells) {
  for (WindowStepper& stepper : steppers_) {
    for (BitPlane& plane : stepper.output()) plane.clear();
  }
  std::atomic<std::uint64_t> bytes = bytes_held(cells);
  const auto step_box = [&](std::size_t index, unsigned worker) {
    runtime::stop_if_cancelled(execution_);
    WindowStepper& stepper = steppers_[worker];
    const std::uint64_t before = bytes_held(stepper.output());
    stepper.step(cells, boxes_[index]);
    budget_.require(bytes += bytes_held(stepper.output()) - before);
  };
  if (cost_ > kWorthSharing) {
    workers_.for_each(boxes_.size(), step_box);
  } else {
    for (std::size_t index = 0; index < boxes_.size(); ++index) step_box(index, 0);
  }

  for (std::size_t plane = 0; plane < cells.size(); ++plane) {
    cells[plane].clear();
    for (WindowStepper& stepper : steppers_) cells[plane].absorb(stepper.output()[plane]);
  }
}

}  // namespace accrue::life
