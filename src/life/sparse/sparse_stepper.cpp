#include "life/sparse/sparse_stepper.hpp"

#include <algorithm>
#include <atomic>
#include <functional>

namespace accrue::life {
namespace {

constexpr std::size_t kStateWeightDigits = 4;

// Waking another thread pays only for work of about this many cycles.
constexpr double kWorthSharing = 100'000;

/// The side of the blocks into which work is cut: long enough for the margin to be a small part
/// of a window, and such that a window's rows fill their last word.
std::int64_t block_side(std::int64_t radius) {
  return round_up(std::max<std::int64_t>(256, 8 * radius), kWordBits) - 2 * radius;
}

}  // namespace

WindowStepper::WindowStepper(const RuleSpec& rule, std::span<const Filter> filters,
                             runtime::Job& job)
    : rule_(rule),
      decay_(decay_kernel(job.execution())),
      planes_(planes_for(rule.states)),
      output_(planes_.size()) {
  for (const Filter& filter : filters) {
    kernels_.push_back(make_window_kernel(rule, filter, job));
  }
}

Box WindowStepper::narrow_window(const Box& box, const Box& live) const {
  Box window = window_around(box);
  window.x = box.x;
  window.width = std::max({box.right() - live.x + rule_.neighbourhood.radius().dx,
                           live.right() - box.x + rule_.neighbourhood.radius().dx, box.width});
  return window;
}

void WindowStepper::load_window(const Planes& cells, const Box& box, const Box& window) {
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    const bool counts = plane == 0 || !rule_.state_weights.empty();
    planes_[plane].reset(window);
    read(cells[plane], counts ? window : box, planes_[plane]);
  }
}

void WindowStepper::step(const Planes& cells, const Box& box, const Box& window) {
  load_window(cells, box, window);
  step_window();
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    output_[plane].add(planes_[plane], box);
  }
}

void WindowStepper::step_in_place(std::vector<Bitmap>& window) {
  planes_.swap(window);
  step_window();
  planes_.swap(window);
}

void WindowStepper::step_window() {
  const Box window = planes_[0].box();
  const std::span<const Bitmap> weights = state_weights();
  verdicts_.reset(window);
  kernels_.front()->judge(weights, planes_[0], verdicts_, nullptr);
  if (rule_.neighbourhood.alternates()) {
    upside_down_verdicts_.reset(window);
    kernels_.back()->judge(weights, planes_[0], upside_down_verdicts_, nullptr);
    take_odd_cells_upside_down();
  }

  if (rule_.states > 2) {
    const Offset radius = rule_.neighbourhood.radius();
    const std::int64_t words = (window.height - 2 * radius.dy) * verdicts_.pitch();
    DecayingCells rows{planes_[0].row(radius.dy), verdicts_.row(radius.dy), {}, words};
    for (std::size_t age = 1; age < planes_.size(); ++age) {
      rows.ages[age - 1] = planes_[age].row(radius.dy);
    }
    decay_(rows, rule_.states);
  }
  std::swap(planes_[0], verdicts_);
}

void WindowStepper::mark_sums(const Planes& cells, const Box& box, std::span<std::uint8_t> seen) {
  const Box window = window_around(box);
  load_window(cells, box, window);
  const Offset radius = rule_.neighbourhood.radius();
  const std::int64_t pitch = planes_[0].pitch();
  const std::span<const Bitmap> weights = state_weights();
  verdicts_.reset(window);
  sums_.resize(window.height * pitch * kWordBits);
  const auto turns = std::ssize(kernels_);
  for (std::int64_t turn = 0; turn < turns; ++turn) {
    kernels_[turn]->judge(weights, planes_[0], verdicts_, sums_.data());
    for (std::int64_t y = radius.dy; y < radius.dy + box.height; ++y) {
      const std::uint32_t* sums = &sums_[y * pitch * kWordBits];
      const Word* alive = planes_[0].row(y);
      Word* decaying = verdicts_.row(y);
      std::fill_n(decaying, pitch, 0);
      for (const Bitmap& age : std::span(planes_).subspan(1)) {
        std::transform(decaying, decaying + pitch, age.row(y), decaying, std::bit_or());
      }
      const std::int64_t skipped = (radius.dx ^ turn ^ (starts_odd(y) ? 1 : 0)) & (turns - 1);
      for (std::int64_t x = radius.dx + skipped; x < radius.dx + box.width; x += turns) {
        const unsigned state = alive[x >> 6] >> (x & 63) & 1;
        const unsigned bit = (~decaying[x >> 6] >> (x & 63) & 1) << state;
        if ((bit & ~seen[sums[x]]) != 0) seen[sums[x]] |= bit;
      }
    }
  }
}

double WindowStepper::cost(Box window) const {
  constexpr double kCopyCostPerCell = 0.2;
  constexpr double kCostPerBox = 1000;
  window.width = round_up(window.width, kWordBits);
  return kCostPerBox +
         area(window) * (kernels_.front()->cost_per_cell() * static_cast<double>(kernels_.size()) +
                         kCopyCostPerCell * static_cast<double>(planes_.size()));
}

std::uint64_t WindowStepper::scratch_bytes(const Box& window) const {
  const std::uint64_t bitmaps =
      planes_.size() + kernels_.size() + (rule_.state_weights.empty() ? 0 : kStateWeightDigits);
  return bitmaps * ceil_div(window.width, kWordBits) * window.height * sizeof(Word);
}

void WindowStepper::read(const BitPlane& plane, const Box& part, Bitmap& bitmap) const {
  if (rule_.topology != Topology::kTorus) return plane.copy_to(bitmap, part);
  cut_along(rule_.grid, part, [&](const Box& piece, Offset shift) {
    plane.copy_to(bitmap, moved(piece, {-shift.dx, -shift.dy}), shift);
  });
}

/// The binary digits of each cell's state weight.
std::span<const Bitmap> WindowStepper::state_weights() {
  if (rule_.state_weights.empty()) return std::span(planes_).first(1);
  const Box& window = planes_[0].box();
  weights_.resize(kStateWeightDigits);
  for (Bitmap& digit : weights_) digit.reset(window);
  const std::int64_t words = window.height * planes_[0].pitch();
  for (int state = 0; state < rule_.states; ++state) {
    const int weight = rule_.state_weights[state];
    for (std::int64_t word = 0; word < words && weight != 0; ++word) {
      Word in_state = ~Word{0};
      for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        const Word bits = planes_[plane].row(0)[word];
        in_state &= (plane_bits(state) >> plane & 1) != 0 ? bits : ~bits;
      }
      for (std::size_t digit = 0; digit < weights_.size(); ++digit) {
        if ((weight >> digit & 1) != 0) weights_[digit].row(0)[word] |= in_state;
      }
    }
  }
  return weights_;
}

/// Whether that row of the window starts with a triangle that is upside down.
bool WindowStepper::starts_odd(std::int64_t row) const {
  const Box& window = verdicts_.box();
  const Box origin = rule_.topology == Topology::kUnbounded ? Box{} : rule_.grid;
  return ((window.x ^ origin.x ^ (window.y + row) ^ origin.y) & 1) != 0;
}

void WindowStepper::take_odd_cells_upside_down() {
  constexpr Word kEvenBits = 0x5555555555555555;
  for (std::int64_t y = 0; y < verdicts_.box().height; ++y) {
    const Word odd = starts_odd(y) ? kEvenBits : ~kEvenBits;
    for (std::int64_t word = 0; word < verdicts_.pitch(); ++word) {
      Word& verdict = verdicts_.row(y)[word];
      verdict = (verdict & ~odd) | (upside_down_verdicts_.row(y)[word] & odd);
    }
  }
}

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
  const Offset radius = rule_.neighbourhood.radius();
  const Box first_block{future.x, future.y, block_side(radius.dx), block_side(radius.dy)};
  const bool is_one_box = future != rule_.grid && contains(first_block, future);
  const WindowStepper& stepper = steppers_.front();
  const bool is_crowded = rule_.fills_empty_space || 2 * bytes_held(cells) > tile_bytes(future);
  if (is_crowded && !is_one_box && stepper.cost(stepper.window_around(future)) > 2 * most)
    return false;

  pieces_.clear();
  if (rule_.fills_empty_space) {
    job_.budget().require(tile_bytes(future));
    add_pieces(future, first_block);
  } else if (is_one_box) {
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
  windows_.clear();
  for (const Box& part : boxes_) {
    const Box& window = windows_.emplace_back(is_one_box ? stepper.narrow_window(part, box)
                                                         : stepper.window_around(part));
    cost_ += stepper.cost(window);
    largest_ = hull(largest_, {0, 0, window.width, window.height});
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
         2 * boxes_.size() * sizeof(Box);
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
    stepper.step(cells, boxes_[index], windows_[index]);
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
