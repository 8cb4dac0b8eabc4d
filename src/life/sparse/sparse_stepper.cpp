#include "life/sparse/sparse_stepper.hpp"

#include <algorithm>
#include <atomic>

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

SparseStepper::SparseStepper(const RuleSpec& rule, std::span<const Filter> filters,
                             runtime::Job& job)
    : rule_(rule), job_(job) {
  for (unsigned worker = 0; worker < job.workers().count(); ++worker) {
    steppers_.emplace_back(rule, filters, job);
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
    job_.budget().require(tile_bytes(future));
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
  largest_ = {};
  for (const Box& part : boxes_) {
    cost_ += steppers_.front().cost(part);
    largest_ = hull(largest_, {0, 0, part.width, part.height});
  }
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

std::uint64_t SparseStepper::scratch_bytes(std::size_t threads) const {
  return threads * steppers_.front().scratch_bytes(largest_) + pieces_.size() * sizeof(Piece) +
         boxes_.size() * sizeof(Box);
}

void SparseStepper::step(Planes& cells) {
  for (WindowStepper& stepper : steppers_) {
    for (BitPlane& plane : stepper.output()) plane.clear();
  }
  const std::size_t threads = cost_ > kWorthSharing ? std::min(steppers_.size(), boxes_.size()) : 1;
  std::atomic<std::uint64_t> bytes = bytes_held(cells) + scratch_bytes(threads);
  job_.budget().require(bytes);
  const auto step_box = [&](std::size_t index, unsigned worker) {
    job_.stop_if_cancelled();
    WindowStepper& stepper = steppers_[worker];
    const std::uint64_t before = bytes_held(stepper.output());
    stepper.step(cells, boxes_[index]);
    job_.budget().require(bytes += bytes_held(stepper.output()) - before);
  };
  if (threads > 1) {
    job_.workers().for_each(boxes_.size(), step_box);
  } else {
    for (std::size_t index = 0; index < boxes_.size(); ++index) step_box(index, 0);
  }

  for (std::size_t plane = 0; plane < cells.size(); ++plane) {
    cells[plane].clear();
    for (WindowStepper& stepper : steppers_) cells[plane].absorb(stepper.output()[plane]);
  }
}

}  // namespace accrue::life
