// A square's middle half is known for as long as nothing from its edge can reach it. That time is
// taken in two stages, through nine overlapping squares of half the size and then four. A shorter
// time skips the first stage or not as one of its binary digits says, so a jump of any length is
// one descent, and each level meets just two times: its longest, and one remainder.

#include "life/hashlife/hash_life.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "life/hashlife/quadtree.hpp"

namespace accrue::life {
namespace {

/// Keeps the numbers of squares, and of their slots, within 32 bits.
constexpr std::uint64_t kMostForestBytes = std::uint64_t{1} << 36;
constexpr std::uint64_t kBytesSetAside = 8 << 20;
constexpr std::uint64_t kWordsBetweenPauses = 1024;

}  // namespace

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

HashLife::HashLife(const StepPlan& plan, runtime::Job& job)
    : job_(job),
      forest_(LeafShape(spec_of(plan.rule))),
      leaves_(plan, forest_, job),
      radius_level_(std::bit_width(
          static_cast<std::uint64_t>(spec_of(plan.rule).neighbourhood.radius().dx - 1))),
      most_bytes_(std::min(job.budget().left() / 4, kMostForestBytes)),
      root_{0, forest_.shape().level + 1} {
  forest_.reserve(static_cast<std::size_t>(std::min(most_bytes_, kBytesSetAside)));
}

void HashLife::load(const Planes& cells) {
  if (2 * forest_.bytes() > most_bytes_) forest_.collect({}, 0);
  root_ = plant(cells, forest_, job_.budget());
}

void HashLife::load(const Quadtree& tree) {
  if (forest_.bytes() + tree.forest().bytes() > most_bytes_) forest_.collect({}, 0);
  job_.budget().require(4 * tree.forest().bytes());
  root_ = {forest_.copy(tree.forest(), tree.root()), tree.root().level};
}

std::shared_ptr<const Quadtree> HashLife::snapshot() const {
  return std::make_shared<const Quadtree>(forest_, root_);
}

void HashLife::jump(std::uint64_t generation, std::uint64_t steps,
                    const std::function<void()>& on_pause) {
  generation_ = generation;
  on_pause_ = &on_pause;
  if (++jump_number_ == 0) {
    for (SquareId id = 0; id < forest_.nodes().size(); ++id)
      forest_.node(id).near_future = Forest::kUnknown;
  }
  // The pattern fills the middle quarter at most, and gets under half the time allowed, so that it
  // stays within the middle half.
  Square start = forest_.padded(forest_.padded(root_));
  while (most_steps(start.level) <= static_cast<int>(std::bit_width(steps)))
    start = forest_.padded(start);
  start_ = start;
  frames_.resize(start.level + 1);
  const Square end = forest_.trimmed({middle_after(start, steps), start.level - 1});
  if (end.level >= 63) static_cast<void>(Quadtree(forest_, end));  // It checks the coordinates.
  root_ = end;
}

[[gnu::always_inline]] inline SquareId HashLife::middle_after(Square square, std::uint64_t steps) {
  if (square.id == 0) return 0;
  if (const Forest::Node& node = forest_.node(square.id); is_longest(square.level, steps)) {
    if (node.future != Forest::kUnknown) return node.future;
  } else if (steps != 0 && node.jump_number == jump_number_ &&
             node.near_future != Forest::kUnknown) {
    return node.near_future;
  }
  return learn_middle(square, steps);
}

SquareId HashLife::learn_middle(Square square, std::uint64_t steps) {
  if (forest_.bytes() > most_bytes_) collect_garbage(square.level);
  const SquareId middle = work_out(square, steps);
  Forest::Node& node = forest_.node(square.id);
  if (is_longest(square.level, steps)) {
    node.future = middle;
  } else if (steps != 0) {
    node.near_future = middle;
    node.jump_number = jump_number_;
  }
  return middle;
}

SquareId HashLife::work_out(Square square, std::uint64_t steps) {
  const Quarters quarters = forest_.node(square.id).quarters;
  const int level = square.level - 1;
  const bool has_leaves = level == forest_.shape().level;
  work_since_pause_ += has_leaves ? forest_.shape().words() : 1;
  if (work_since_pause_ > kWordsBetweenPauses) {
    work_since_pause_ = 0;
    (*on_pause_)();
  }
  if (has_leaves)
    return leaves_.middle_after(quarters, static_cast<std::int64_t>(steps), generation_);
  if (steps == 0) return forest_.middle(square).id;

  const std::uint64_t first_steps =
      is_longest(level, steps) ? std::uint64_t{1} << most_steps(level) : 0;
  auto& [parts, middles] = frames_[square.level] = {};
  const auto [a, b, c, d] =
      std::array{forest_.node(quarters[0]).quarters, forest_.node(quarters[1]).quarters,
                 forest_.node(quarters[2]).quarters, forest_.node(quarters[3]).quarters};
  // The nine lie three by three, in reading order, and those at the corners are the quarters.
  const auto [north, west, centre, east, south] = forest_.join_each<5>({{{a[1], b[0], a[3], b[2]},
                                                                         {a[2], a[3], c[0], c[1]},
                                                                         {a[3], b[2], c[1], d[0]},
                                                                         {b[2], b[3], d[0], d[1]},
                                                                         {c[1], d[0], c[3], d[2]}}},
                                                                       level);
  parts = {quarters[0], north, quarters[1], west, centre, east, quarters[2], south, quarters[3]};
  for (std::size_t i = 0; i < 9; ++i) middles[i] = middle_after({parts[i], level}, first_steps);

  const auto from = [&found = middles](std::size_t i) {
    return Quarters{found[i], found[i + 1], found[i + 3], found[i + 4]};
  };
  std::ranges::copy(forest_.join_each<4>({from(0), from(1), from(3), from(4)}, level), &parts[9]);
  for (std::size_t i = 9; i < 13; ++i)
    middles[i] = middle_after({parts[i], level}, steps - first_steps);
  return forest_.join({middles[9], middles[10], middles[11], middles[12]}, level);
}

void HashLife::collect_garbage(int level) {
  std::vector<Square> held{root_, start_};
  for (; level < start_.level; ++level) {
    for (const SquareId part : frames_[level + 1].parts) held.push_back({part, level});
    for (const SquareId middle : frames_[level + 1].middles) held.push_back({middle, level - 1});
  }
  const auto is_still_full = [&] { return forest_.bytes() > most_bytes_ / 8 * 7; };
  forest_.collect(held, most_bytes_ / 8 * 5);
  if (is_still_full()) forest_.collect(held, 0);
  if (is_still_full()) job_.budget().require(UINT64_MAX);
}

}  // namespace accrue::life
