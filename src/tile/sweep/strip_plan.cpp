#include "tile/sweep/strip_plan.hpp"

#include <map>
#include <numeric>

namespace accrue::tile {
namespace {

using Steps = std::span<const Step* const>;

/// `from`, and the states that it reaches after each step.
std::vector<Set> explore(Frontier& frontier, Set from, Steps steps, const Job& job,
                         std::uint64_t column = 0) {
  std::vector<Set> reached{from};
  for (const Step* step : steps) {
    report(job, "exploring column", column, 0, frontier.sets().size(reached.back()));
    reached.push_back(frontier.successors(reached.back(), *step));
  }
  return reached;
}

/// Those of the states `reached` that lead into `ends`.
std::vector<Set> prune(Frontier& frontier, std::vector<Set> reached, Steps steps, Set ends,
                       const Job& job) {
  reached.back() = ends;
  for (std::size_t at = steps.size(); at-- > 0;) {
    report(job, "pruning cell", steps.size() - at, 0, frontier.sets().size(reached[at + 1]));
    reached[at] = frontier.predecessors(reached[at], *steps[at], reached[at + 1]);
  }
  return reached;
}

/// The states reached after 0, 1, 2, ... units. There are finitely many sets, so they repeat.
class Orbit {
 public:
  Orbit(Frontier& frontier, const StripSteps& steps, const Job& job) {
    std::map<Set, std::size_t> seen;
    Set reached = explore(frontier, frontier.blank(), steps.head, job).back();
    while (seen.emplace(reached, sets_.size()).second) {
      sets_.push_back(reached);
      can_end_.push_back(frontier.has_blank(explore(frontier, reached, steps.tail, job).back()));
      reached = explore(frontier, reached, steps.unit, job, sets_.size()).back();
    }
    loop_start_ = seen[reached];
  }

  /// The number of distinct sets.
  [[nodiscard]] std::size_t size() const { return sets_.size(); }
  [[nodiscard]] Set after(std::uint64_t units) const { return sets_[place_of(units)]; }
  [[nodiscard]] bool has_tilings(std::uint64_t units) const { return can_end_[place_of(units)]; }

 private:
  [[nodiscard]] std::size_t place_of(std::uint64_t units) const {
    return units < size() ? units : loop_start_ + (units - loop_start_) % (size() - loop_start_);
  }

  std::vector<Set> sets_;
  std::vector<bool> can_end_;
  std::size_t loop_start_ = 0;
};

}  // namespace

StripPlan::StripPlan(Frontier& frontier, const StripSteps& steps, Job& job) {
  const Orbit orbit(frontier, steps, job);
  std::optional<std::uint64_t> first;
  // Twice round the loop, so that its length enters the divisor too.
  for (std::uint64_t units = 0; units <= 2 * orbit.size(); ++units) {
    if (!orbit.has_tilings(units)) continue;
    first = first.value_or(units);
    step_ = std::gcd(step_, units - *first);
  }
  if (!first) return;
  if (step_ == 0) step_ = std::max<std::uint64_t>(*first, 1);
  offset_ = *first % step_;

  std::vector<const Step*> all = steps.head;
  for (std::uint64_t unit = 0; unit < offset_ + step_; ++unit) {
    if (unit == offset_) cycle_begin_ = all.size();
    all.insert(all.end(), steps.unit.begin(), steps.unit.end());
  }
  cycle_end_ = all.size();
  all.insert(all.end(), steps.tail.begin(), steps.tail.end());
  const Steps head = Steps(all).first(cycle_begin_);
  const Steps cycle = Steps(all).first(cycle_end_).subspan(cycle_begin_);

  std::vector<Set> at_cycle_ends;
  at_cycle_ends.reserve(orbit.size());
  for (std::size_t n = 0; n < orbit.size(); ++n) {
    at_cycle_ends.push_back(orbit.after(offset_ + n * step_));
  }
  const std::vector<Set> reached = explore(frontier, frontier.unite(at_cycle_ends), cycle, job);
  const std::vector<Set> ending =
      prune(frontier, explore(frontier, reached.front(), steps.tail, job), steps.tail,
            frontier.blank(), job);

  // The live states are those from which the end is reached in no cycles, one, two, ...
  std::vector<Set> live{StateSets::kEmpty};
  for (Set ends = ending.front(); ends != live.back();
       ends = frontier.unite({ends, live.front()})) {
    live = prune(frontier, reached, cycle, ends, job);
  }

  std::vector<Set> layers =
      prune(frontier, explore(frontier, frontier.blank(), head, job), head, live.back(), job);
  layers.insert(layers.end(), live.begin() + 1, live.end());
  layers.insert(layers.end(), ending.begin() + 1, ending.end());
  transfers_.emplace(frontier, all, layers, sizeof(Word), /*ranks=*/1, job);
  states_ = frontier.sets().size(live.back());
}

std::optional<std::uint64_t> StripPlan::cycles_in(std::uint64_t k) const {
  if (step_ == 0 || k % step_ != offset_) return std::nullopt;
  return k / step_;
}

RunningCounts StripPlan::start(const Arithmetic& arithmetic, Job& job) const {
  RunningCounts running(cycle_begin_ == 0 ? states_ : 1, arithmetic, job);
  run(running, 0, cycle_begin_);
  return running;
}

void StripPlan::add_start(RunningCounts& running, const Integer& amount, Job& job) const {
  if (cycle_begin_ == 0) return running.add_to_first(amount);
  if (amount == 0) return;
  RunningCounts multiple(1, running.arithmetic(), job);
  multiple.clear_first();
  multiple.add_to_first(amount);
  run(multiple, 0, cycle_begin_);
  running.add(multiple.counts());
}

Integer StripPlan::value(const RunningCounts& running, Job& job) const {
  if (cycle_end_ == transfers_->size()) return running.value(0);
  RunningCounts ending(1, running.arithmetic(), job);
  ending.resume(running.counts());
  run(ending, cycle_end_, transfers_->size());
  return ending.value(0);
}

void StripPlan::run(RunningCounts& running, std::size_t begin, std::size_t end) const {
  for (std::size_t at = begin; at < end; ++at) {
    running.advance((*transfers_)[at], transfers_->most_targets_from(begin));
  }
}

}  // namespace accrue::tile
