#include "life/dense/dense_board.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <thread>
#include <vector>

#include "runtime/workers.hpp"

namespace accrue::life {
namespace {

/// Runs `task(round, part, thread)` for every part of every round, a round at a time, on at most
/// `threads` threads. The task must not throw.
///
/// A round lasts microseconds, so the threads wait for each other instead of for a scheduler.
/// Each keeps to its own parts, which are in its cache, and then takes any that are still free:
/// a thread that is slow, or never starts, holds nobody up.
template <class Task>
void run_in_lockstep(const runtime::Workers& workers, std::int64_t threads, std::int64_t rounds,
                     std::int64_t parts, const Task& task) {
  struct alignas(64) PaddedCounter : std::atomic<std::int64_t> {};
  std::vector<PaddedCounter> rounds_begun(parts);
  PaddedCounter finished{};

  workers.for_each(threads, [&](std::size_t thread, unsigned) {
    const std::int64_t first = parts * static_cast<std::int64_t>(thread) / threads;
    const std::int64_t own = parts * static_cast<std::int64_t>(thread + 1) / threads - first;
    for (std::int64_t round = 0; (round = finished / parts) < rounds;) {
      for (std::int64_t i = 0; i < parts; ++i) {
        const std::int64_t part = (first + (i < own ? i : parts - 1 - (i - own))) % parts;
        std::int64_t begun = rounds_begun[part];
        if (begun != round || !rounds_begun[part].compare_exchange_strong(begun, round + 1))
          continue;
        task(round, part, thread);
        ++finished;
      }
      for (int spins = 0; finished < (round + 1) * parts; ++spins) {
        if (spins > 20'000) std::this_thread::yield();
      }
    }
  });
}

/// As many strips as keep the counters and the rows in use within the first-level cache, but
/// none so narrow that its margins outweigh it.
std::int64_t strips_for(const SlidePlan& plan, const Layout& layout) {
  constexpr std::int64_t kCacheWords = 24 * 1024 / sizeof(Word);
  const std::int64_t vectors_per_column =
      std::ssize(plan.tall) * column_digits(plan.digits) + std::ssize(plan.rightward.entering) + 1;
  const std::int64_t width = std::max(
      {kCacheWords / layout.lanes / vectors_per_column, 8 * layout.radius.dx, std::int64_t{32}});
  return ceil_div(layout.width, width);
}

std::int64_t column_words(const SlidePlan& plan, const Layout& layout, std::int64_t strips) {
  std::int64_t columns = 0;
  for (const Box& box : plan.tall) columns += ceil_div(layout.width, strips) + box.width;
  return columns * column_digits(plan.digits) * layout.lanes;
}

std::vector<EdgeRows> rows_of(const Edge& edge, const Layout& layout) {
  std::vector<EdgeRows> rows(edge.entering.size() / 4);
  for (std::size_t i = 0; i < edge.entering.size(); ++i) {
    rows[i / 4].entering[i % 4] = layout.word(edge.entering[i]);
    rows[i / 4].leaving[i % 4] = layout.word(edge.leaving[i]);
  }
  return rows;
}

void fill_side(const SideFill& fill, const Layout& layout, Word* origin) {
  for (std::int64_t y = -layout.radius.dy; y < layout.height + layout.radius.dy; ++y) {
    fill.apply(origin + layout.word({0, y}));
  }
}

/// The cells of one lane in the 64 columns of vectors from `x`.
Box band(const Layout& layout, int lane, std::int64_t x) {
  return {layout.board.x + layout.first_column(lane) + x, layout.board.y,
          std::min(kWordBits, layout.width - x), layout.board.height};
}

/// A word for each row of each lane's band, including the rows that hang over the board.
void reset_bands(std::vector<Bitmap>& bands, const Layout& layout, std::int64_t x) {
  bands.resize(layout.lanes);
  for (int lane = 0; lane < layout.lanes; ++lane) {
    Box box = band(layout, lane, x);
    box.height = kWordBits * layout.height;
    bands[lane].reset(box);
  }
}

}  // namespace

DenseRule::DenseRule(const StepPlan& steps, const Execution& execution)
    : spec(spec_of(steps.rule)),
      plan(steps.slide.value()),
      odd_plan(steps.odd_slide ? *steps.odd_slide : plan),
      kernel(strip_kernel(plan.digits, execution)),
      decay(decay_kernel(execution)) {}

DenseBoard::Cost DenseBoard::cost(const DenseRule& rule, const Box& box) {
  if (std::max(box.width, box.height) > INT32_MAX) return {HUGE_VAL, HUGE_VAL, HUGE_VAL};
  const Layout layout(box, rule.spec.neighbourhood.radius(), rule.kernel.lanes);
  const std::int64_t strips = strips_for(rule.plan, layout);
  const auto planes = static_cast<double>(planes_for(rule.spec.states));
  const auto words = static_cast<double>(layout.size());
  const auto vectors = static_cast<double>(layout.width * layout.height);
  const double halo_words = words - vectors * layout.lanes;
  const auto transposed_words =
      static_cast<double>(round_up(layout.width, kWordBits) * layout.height * layout.lanes);
  const auto other_words = static_cast<double>(2 * column_words(rule.plan, layout, strips) +
                                               kWordBits * layout.height * layout.lanes);
  return {.to_step = static_cast<double>(strips) *
                         rule.plan.cost(ceil_div(layout.width, strips), layout.height) +
                     6 * (planes - 1) * vectors + halo_words,
          .to_load_and_store = 10'000 + 1'000.0 * rule.spec.range + 2 * (planes + 1) * words +
                               planes * (8 * transposed_words + 12 * vectors * layout.lanes),
          .bytes = sizeof(Word) * ((planes + 1) * words + other_words)};
}

DenseBoard::DenseBoard(const DenseRule& rule, const Planes& cells, const Box& box,
                       runtime::Job& job)
    : rule_(rule),
      workers_(job.workers()),
      layout_(box, rule.spec.neighbourhood.radius(), rule.kernel.lanes),
      rightward_(rows_of(rule.plan.rightward, layout_)),
      downward_(rows_of(rule.plan.downward, layout_)),
      next_(layout_.size(), &job.budget()) {
  // Only the outermost strips may reach the halo at the sides, since they fill it.
  const std::int64_t most_strips =
      std::max<std::int64_t>(layout_.width / (layout_.radius.dx + 1), 1);
  const double shares = std::max(cost(rule, box).to_step / kCyclesPerThread, 1.0);
  threads_ =
      std::min(most_strips, static_cast<std::int64_t>(std::min<double>(workers_.count(), shares)));
  strips_ = std::min(round_up(strips_for(rule.plan, layout_), threads_), most_strips);
  for (std::int64_t thread = 0; thread < threads_; ++thread) {
    columns_.emplace_back(column_words(rule.plan, layout_, strips_), &job.budget());
  }

  const bool wraps = rule.spec.topology == Topology::kTorus && box == rule.spec.grid;
  row_copies_ = layout_.row_copies(wraps);
  left_fill_ = layout_.side_fill(-layout_.radius.dx - 1, 0, wraps);
  right_fill_ = layout_.side_fill(layout_.width, layout_.width + layout_.radius.dx, wraps);
  for (const BitPlane& plane : cells)
    load_plane(plane, planes_.emplace_back(layout_.size(), &job.budget()));
  rule_.kernel.copy_rows(row_copies_, origin(planes_[0]), layout_.width);
}

void DenseBoard::step(std::uint64_t first, std::int64_t generations) {
  const std::array alive{origin(planes_[0]), origin(next_)};
  run_in_lockstep(workers_, threads_, generations, strips_,
                  [&](std::int64_t generation, std::int64_t strip, std::size_t thread) {
                    step_strip((first + generation) % 2 == 0 ? rule_.plan : rule_.odd_plan, strip,
                               alive[generation % 2], alive[1 - generation % 2],
                               columns_[thread].data());
                  });
  if (generations % 2 != 0) planes_[0].swap(next_);
}

void DenseBoard::step_strip(const SlidePlan& plan, std::int64_t index, Word* alive, Word* next,
                            Word* columns) {
  if (index == 0) fill_side(left_fill_, layout_, alive);
  if (index == strips_ - 1) fill_side(right_fill_, layout_, alive);

  const std::int64_t x = layout_.width * index / strips_;
  const std::int64_t width = layout_.width * (index + 1) / strips_ - x;
  const std::int64_t first = layout_.word({x, 0});
  Strip strip{plan, layout_, rightward_, downward_, alive + first, next + first, width, columns};
  const auto decay_row = [&](std::int64_t y) {
    const std::int64_t row = y * layout_.pitch;
    DecayingCells cells{strip.cells + row, strip.next + row, {}, width * layout_.lanes};
    for (std::size_t age = 1; age < planes_.size(); ++age) {
      cells.ages[age - 1] = origin(planes_[age]) + first + row;
    }
    rule_.decay(cells, rule_.spec.states);
  };
  if (planes_.size() > 1) strip.after_row = std::cref(decay_row);
  rule_.kernel.judge(strip);
  rule_.kernel.copy_rows(row_copies_, strip.next, width);
}

void DenseBoard::load_plane(const BitPlane& cells, Words& plane) const {
  const std::int64_t lanes = layout_.lanes;
  const std::int64_t height = layout_.height;
  std::vector<Bitmap> bands;
  Words square(kWordBits * lanes);
  for (std::int64_t x = 0; x < layout_.width; x += kWordBits) {
    reset_bands(bands, layout_, x);
    for (int lane = 0; lane < lanes; ++lane) cells.copy_to(bands[lane], band(layout_, lane, x));
    for (std::int64_t y = 0; y < height; ++y) {
      for (int lane = 0; lane < lanes; ++lane) {
        const Word* rows = bands[lane].row(y);
        for (int bit = 0; bit < kWordBits; ++bit) square[bit * lanes + lane] = rows[bit * height];
      }
      rule_.kernel.transpose(square.data());
      std::copy_n(square.data(), bands[0].box().width * lanes,
                  origin(plane) + layout_.word({x, y}));
    }
  }
}

void DenseBoard::store_plane(Words& plane, BitPlane& cells) const {
  const std::int64_t lanes = layout_.lanes;
  const std::int64_t height = layout_.height;
  std::vector<Bitmap> bands;
  Words square(kWordBits * lanes);
  for (std::int64_t x = 0; x < layout_.width; x += kWordBits) {
    reset_bands(bands, layout_, x);
    for (std::int64_t y = 0; y < height; ++y) {
      std::copy_n(origin(plane) + layout_.word({x, y}), bands[0].box().width * lanes,
                  square.data());
      rule_.kernel.transpose(square.data());
      for (int lane = 0; lane < lanes; ++lane) {
        Word* rows = bands[lane].row(y);
        for (int bit = 0; bit < kWordBits; ++bit) rows[bit * height] = square[bit * lanes + lane];
      }
    }
    for (int lane = 0; lane < lanes; ++lane) cells.add(bands[lane], band(layout_, lane, x));
  }
}

void DenseBoard::store(Planes& cells) && {
  next_ = {};
  for (std::size_t plane = 0; plane < cells.size(); ++plane) {
    cells[plane].clear();
    store_plane(planes_[plane], cells[plane]);
  }
}

}  // namespace accrue::life
