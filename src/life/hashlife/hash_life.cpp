// A square's middle half is known for as long as nothing from its edge can reach it. That time is
// taken in two stages, through nine overlapping squares of half the size and then four. A shorter
// time skips the first stage or not as one of its binary digits says, so a jump of any length is
// one descent, and each level meets just two times: its longest, and one remainder.

#include "life/hashlife/hash_life.hpp"

#include <algorithm>
#include <bit>

#include "life/hashlife/quadtree.hpp"

namespace accrue::life {
namespace {

/// Keeps the numbers of squares, and of their slots, within 32 bits.
constexpr std::uint64_t kMostForestBytes = std::uint64_t{1} << 36;
constexpr std::uint64_t kWordsBetweenPauses = 1024;

}  // namespace

HashLife::HashLife(const StepPlan& plan, runtime::Job& job)
    : job_(job),
      forest_(LeafShape(spec_of(plan.rule))),
      leaf_kernel_(fits_rows(spec_of(plan.rule))
                       ? make_row_leaf_kernel(spec_of(plan.rule), job.execution())
                       : make_window_leaf_kernel(plan, job)),
      new_leaf_(forest_.shape().words()),
      radius_level_(std::bit_width(
          static_cast<std::uint64_t>(spec_of(plan.rule).neighbourhood.radius().dx - 1))),
      most_bytes_(std::min(job.budget().left() / 4, kMostForestBytes)),
      root_{0, forest_.shape().level + 1} {}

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

[[gnu::always_inline]] inline void HashLife::take_first_stage(const Quarters& quarters, int level,
                                                              std::uint64_t steps, Frame& frame) {
  const PackedQuarters a = packed(forest_.node(quarters[0]).quarters);
  const PackedQuarters b = packed(forest_.node(quarters[1]).quarters);
  const PackedQuarters c = packed(forest_.node(quarters[2]).quarters);
  const PackedQuarters d = packed(forest_.node(quarters[3]).quarters);
  const auto between = [](std::uint64_t west, std::uint64_t east) {
    return side_by_side(west >> 32, east);
  };
  // The nine lie three by three, in reading order, and those at the corners are the quarters.
  const auto [north, west, centre, east, south] =
      forest_.join_each<5>({{{between(a.north, b.north), between(a.south, b.south)},
                             {a.south, c.north},
                             {between(a.south, b.south), between(c.north, d.north)},
                             {b.south, d.north},
                             {between(c.north, d.north), between(c.south, d.south)}}},
                           level);
  frame.parts = {quarters[0], north,       quarters[1], west,       centre,
                 east,        quarters[2], south,       quarters[3]};
  frame.middles = {};
#pragma GCC unroll 9
  for (std::size_t i = 0; i < 9; ++i)
    frame.middles[i] = middle_after({frame.parts[i], level}, steps);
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
  if (has_leaves) return step_leaves(quarters, steps);
  if (steps == 0) return forest_.middle(square).id;

  const std::uint64_t first_steps =
      is_longest(level, steps) ? std::uint64_t{1} << most_steps(level) : 0;
  Frame& frame = frames_[square.level];
  if (first_steps == 0 && level > forest_.shape().level + 1) {
    frame = {.middles = forest_.nine_middles(square)};
  } else {
    take_first_stage(quarters, level, first_steps, frame);
  }

  const auto from = [&found = frame.middles](std::size_t i) {
    return packed({found[i], found[i + 1], found[i + 3], found[i + 4]});
  };
  const auto four = forest_.join_each<4>({from(0), from(1), from(3), from(4)}, level);
  for (std::size_t i = 0; i < 4; ++i) frame.parts[i] = four[i];
#pragma GCC unroll 4
  for (std::size_t i = 0; i < 4; ++i)
    frame.middles[i] = middle_after({four[i], level}, steps - first_steps);
  return forest_.join({frame.middles[0], frame.middles[1], frame.middles[2], frame.middles[3]},
                      level);
}

SquareId HashLife::step_leaves(const Quarters& leaves, std::uint64_t steps) {
  LeafKernel::Leaves words{};
  std::ranges::transform(leaves, words.begin(),
                         [&](SquareId id) { return forest_.leaf(id).data(); });
  const bool has_cells =
      leaf_kernel_->step(words, static_cast<int>(steps), generation_, new_leaf_.data());
  return has_cells ? forest_.make_leaf(new_leaf_) : 0;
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
