// A square's middle half is known for as long as nothing from its edge can reach it. That time is
// taken in two stages, through nine overlapping squares of half the size and then four. A shorter
// time skips the first stage or not as one of its binary digits says, so a jump of any length is
// one descent, and each level meets just two times: its longest, and one remainder.

#include "life/hashlife/hash_life.hpp"

#include <algorithm>
#include <bit>

namespace accrue::life {
namespace {

/// Keeps the numbers of squares within 32 bits.
constexpr std::uint64_t kMostForestBytes = std::uint64_t{1} << 37;
constexpr std::uint64_t kBytesSetAside = 8 << 20;
constexpr std::uint64_t kWordsBetweenPauses = 1024;

}  // namespace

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
  if (++errand_ == 0) {
    for (SquareId id = 0; id < forest_.nodes().size(); ++id)
      forest_.node(id).near_future = Forest::kUnknown;
  }
  // The pattern fills the middle quarter at most, and gets under half the time allowed, so that it
  // stays within the middle half.
  Square start = forest_.padded(forest_.padded(root_));
  while (most_steps(start.level) <= static_cast<int>(std::bit_width(steps)))
    start = forest_.padded(start);
  held_ = {root_, start};
  const Square end = forest_.trimmed({middle_after(start, steps), start.level - 1});
  if (end.level >= 63) static_cast<void>(Quadtree(forest_, end));  // It checks the coordinates.
  root_ = end;
}

SquareId HashLife::middle_after(Square square, std::uint64_t steps) {
  if (square.id == 0) return 0;
  const int most = most_steps(square.level);
  const bool is_longest = most < 64 && steps >> most != 0;
  if (const Forest::Node& node = forest_.node(square.id); is_longest) {
    if (node.future != Forest::kUnknown) return node.future;
  } else if (steps != 0 && node.errand == errand_ && node.near_future != Forest::kUnknown) {
    return node.near_future;
  }

  const std::size_t held = held_.size();
  if (forest_.bytes() > most_bytes_) collect_garbage();
  const SquareId middle = work_out(square, steps);
  held_.resize(held);

  Forest::Node& node = forest_.node(square.id);
  if (is_longest) {
    node.future = middle;
  } else if (steps != 0) {
    node.near_future = middle;
    node.errand = errand_;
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

  const int most = most_steps(level);
  const std::uint64_t first_steps = most < 64 && steps >> most != 0 ? std::uint64_t{1} << most : 0;
  // By column and then row. Each stage uses fewer.
  std::array<std::array<SquareId, 4>, 4> grid{};
  for (std::size_t i = 0; i < 4; ++i) {
    const Quarters& inner = forest_.node(quarters[i]).quarters;
    for (std::size_t j = 0; j < 4; ++j) grid[i % 2 * 2 + j % 2][i / 2 * 2 + j / 2] = inner[j];
  }
  const auto part_at = [&](std::size_t x, std::size_t y) {
    return forest_.join({grid[x][y], grid[x + 1][y], grid[x][y + 1], grid[x + 1][y + 1]}, level);
  };
  const auto take_stage = [&](std::size_t side, std::uint64_t stage_steps) {
    // All are looked up before any is stepped, so that the look-ups wait for memory together.
    std::array<std::array<SquareId, 3>, 3> parts{};
    for (std::size_t x = 0; x < side; ++x) {
      for (std::size_t y = 0; y < side; ++y) {
        const bool is_quarter = side == 3 && x != 1 && y != 1;
        parts[x][y] = is_quarter ? quarters[y + x / 2] : part_at(x, y);
        hold({parts[x][y], level});
      }
    }
    for (std::size_t x = 0; x < side; ++x) {
      for (std::size_t y = 0; y < side; ++y) {
        grid[x][y] = middle_after({parts[x][y], level}, stage_steps);
        hold({grid[x][y], level - 1});
      }
    }
  };
  take_stage(3, first_steps);
  take_stage(2, steps - first_steps);
  return part_at(0, 0);
}

void HashLife::collect_garbage() {
  const auto is_still_full = [&] { return forest_.bytes() > most_bytes_ / 8 * 7; };
  forest_.collect(held_, most_bytes_ / 8 * 5);
  if (is_still_full()) forest_.collect(held_, 0);
  if (is_still_full()) job_.budget().require(UINT64_MAX);
}

}  // namespace accrue::life
