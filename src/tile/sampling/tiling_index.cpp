#include "tile/sampling/tiling_index.hpp"

#include <algorithm>

#include "accrue/error.hpp"
#include "runtime/random.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/numbers/natural.hpp"
#include "tile/sampling/plan_walk.hpp"

namespace accrue::tile {

TilingIndex::TilingIndex(const Puzzle& puzzle, const MakeNumbering& make,
                         const Execution& execution)
    : job_(tiling_job(execution)) {
  if (is_plainly_untileable(puzzle)) return;
  check_drawn_sides("a board whose tilings are shown", sides_of(puzzle.board));
  check_breadth(puzzle.board);
  const std::uint64_t held_before = job_.budget().held();
  symmetries_ = symmetries_of(cover_.emplace(puzzle), job_);
  plan_ = numbering_plan(*cover_, job_);
  if (plan_->has_tilings()) numbering_ = make(sweep_.emplace(*plan_, sizeof(Word), job_), job_);
  held_bytes_ = job_.budget().held() - std::min(held_before, job_.budget().held());
}

Tiling TilingIndex::at(const Integer& index, const Execution& execution) const {
  if (index.is_negative() || !(Natural(index) < Natural(count()))) {
    throw InputError(
        "there is no tiling numbered so; they count from 0 to one less than their number");
  }
  return tiling_of(layout_at(index, execution), *cover_);
}

// Each class has one leader, so drawing until a leader comes makes the classes equally likely.
Tiling TilingIndex::sample(std::uint64_t seed, const Execution& execution) const {
  if (!numbering_) throw InputError("the board has no tiling");
  const Natural total(count());
  for (runtime::Random later_seeds(~seed);; seed = later_seeds.bits()) {
    const Layout layout = layout_at(total.random_below(seed), execution);
    if (symmetries_.size() == 1 || leads_its_class(layout, *cover_, symmetries_)) {
      return tiling_of(layout, *cover_);
    }
  }
}

Layout TilingIndex::layout_at(const Integer& index, const Execution& execution) const {
  Job job = tiling_job(execution);
  if (!job.budget().is_shared_with(job_.budget())) job.budget().acquire(held_bytes_);
  constexpr std::uint64_t kBytesPerStep = sizeof(void*) + sizeof(ColouredPlacement);
  job.budget().acquire(kBytesPerStep * plan_->steps());
  std::vector<const Move*> moves(plan_->steps());
  numbering_->walk(index, [&](std::size_t step, const Move& move) { moves[step] = &move; }, job);
  return layout_of(moves, *plan_, *cover_);
}

}  // namespace accrue::tile
