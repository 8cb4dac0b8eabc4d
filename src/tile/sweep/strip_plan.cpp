#include "tile/sweep/strip_plan.hpp"

#include <map>
#include <numeric>

namespace accrue::tile {
namespace {

/// The states reached after 0, 1, 2, ... columns. There are finitely many sets, so they repeat.
class Orbit {
 public:
  Orbit(Frontier& frontier, const Job& job) {
    std::map<Set, std::size_t> seen;
    Set reached = frontier.blank();
    while (seen.emplace(reached, sets_.size()).second) {
      sets_.push_back(reached);
      for (std::size_t row = 0; row < frontier.rows(); ++row) {
        report(job, "exploring column", sets_.size(), 0, frontier.sets().size(reached));
        reached = frontier.successors(reached, open_step(frontier, row));
      }
    }
    loop_start_ = seen[reached];
  }

  static const Step& open_step(Frontier& frontier, std::size_t row) {
    return frontier.step(row, [](const Placement&) { return true; });
  }

  /// The number of distinct sets.
  [[nodiscard]] std::size_t size() const { return sets_.size(); }

  [[nodiscard]] Set after(std::uint64_t columns) const {
    if (columns < size()) return sets_[columns];
    return sets_[loop_start_ + (columns - loop_start_) % (size() - loop_start_)];
  }

 private:
  std::vector<Set> sets_;
  std::size_t loop_start_ = 0;
};

}  // namespace

StripPlan::StripPlan(const Pieces& pieces, std::uint64_t height, Job& job) {
  Frontier frontier(pieces, height, job);
  const StateSets& sets = frontier.sets();
  const Orbit orbit(frontier, job);
  const State goal = frontier.goal();
  // Twice round the loop, so that its length enters the divisor too.
  for (std::uint64_t width = 1; width <= 2 * orbit.size(); ++width) {
    if (sets.rank(orbit.after(width), goal)) step_ = std::gcd(step_, width);
  }
  if (step_ == 0) return;

  std::vector<Set> at_cycle_ends;
  at_cycle_ends.reserve(orbit.size());
  for (std::size_t n = 0; n < orbit.size(); ++n) at_cycle_ends.push_back(orbit.after(n * step_));
  std::vector<const Step*> steps;
  std::vector<Set> reached{frontier.unite(at_cycle_ends)};
  for (std::uint64_t cell = 0; cell < step_ * height; ++cell) {
    steps.push_back(&Orbit::open_step(frontier, cell % height));
    reached.push_back(frontier.successors(reached.back(), *steps.back()));
  }

  // The live states are those from which the goal is reached in no cycles, one, two, ...
  std::vector<Set> live(reached.size(), StateSets::kEmpty);
  for (Set ends = frontier.goal_set(); ends != live.back();
       ends = frontier.unite({ends, live.front()})) {
    live.back() = ends;
    for (std::size_t cell = steps.size(); cell-- > 0;) {
      report(job, "pruning cell", steps.size() - cell, 0, sets.size(live[cell + 1]));
      live[cell] = frontier.predecessors(reached[cell], *steps[cell], live[cell + 1]);
    }
  }
  live.front() = live.back();

  transfers_.emplace(frontier, steps, live, job);
  states_ = sets.size(live.front());
  goal_ = *sets.rank(live.front(), goal);
  most_moves_ = frontier.most_moves();
}

void StripPlan::advance(RunningCounts& running) const {
  for (std::size_t cell = 0; cell < transfers_->size(); ++cell) {
    running.advance((*transfers_)[cell], transfers_->most_targets_from(0));
  }
}

}  // namespace accrue::tile
