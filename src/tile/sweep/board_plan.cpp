#include "tile/sweep/board_plan.hpp"

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

/// Finds the states of a layer that one move takes to `target`.
struct SourceFinder {
  const Frontier& frontier;
  std::size_t visited;
  const State& target;
  std::vector<Arrival>& found;
  State source = target;

  /// A quick test, which rules out most moves.
  [[nodiscard]] bool may_lead_here(const Move& move) const {
    for (std::size_t level = 0; level < target.size(); ++level) {
      const Digit covered = level == visited ? target[level] << 1 | 1 : target[level];
      const bool is_cells = frontier.level(level).kind == Level::Kind::kCells;
      if (is_cells && (move.cells[level] & ~covered) != 0) return false;
    }
    return true;
  }

  void search(const Move& move, std::size_t level, Set set, std::uint64_t rank) {
    if (level == target.size()) return found.push_back({&move, source, rank});
    const Level meaning = frontier.level(level);
    for (const Branch& branch : frontier.sets().branches(set)) {
      if (meaning.apply(level == visited, branch.digit, move.cells[level]) == target[level]) {
        source[level] = branch.digit;
        search(move, level + 1, static_cast<Set>(branch.rest), rank);
        if (!meaning.merges(level == visited)) return;
      }
      rank += frontier.sets().size(branch.rest);
    }
  }
};

}  // namespace

BoardPlan::BoardPlan(const CellOrder& order, Job& job, const GoesOn& goes_on)
    : reserved_(job.budget()), schedule_(order, Tracks::Sharing::kAllowed, job) {
  reserved_.add((sizeof(Set) + sizeof(void*)) * steps());
  layers_.assign(steps() + 1, Frontier::kAnything);
  // Counting pieces multiplies the states, so first weed out the shapes that lead nowhere.
  if (frontier().levels() > frontier().tracks()) {
    std::vector<const Step*> uncounted;
    for (const Step* step : schedule_.steps().first(schedule_.visits().size())) {
      uncounted.push_back(&schedule_.frontier().uncounted(*step));
    }
    if (!find_layers(uncounted, job, goes_on)) return;
  }
  has_tilings_ = find_layers(schedule_.steps(), job, goes_on);
}

bool BoardPlan::find_layers(std::span<const Step* const> steps, const Job& job,
                            const GoesOn& goes_on) {
  Frontier& frontier = schedule_.frontier();
  layers_.front() = frontier.blank();
  for (std::size_t at = 0; at < steps.size(); ++at) {
    report(job, "exploring cell", at, steps.size(), states(at));
    const std::uint64_t before = frontier.work();
    layers_[at + 1] = frontier.successors(layers_[at], *steps[at], layers_[at + 1]);
    if (layers_[at + 1] == StateSets::kEmpty) return false;
    const Effort effort{frontier.work(), frontier.work() - before, steps.size() - at - 1};
    if (goes_on && !goes_on(effort)) return is_complete_ = false;
  }
  for (std::size_t at = steps.size(); at-- > 0;) {
    report(job, "pruning cell", steps.size() - at, steps.size(), states(at + 1));
    layers_[at] = frontier.predecessors(layers_[at], *steps[at], layers_[at + 1]);
  }
  return true;
}

double BoardPlan::total_states() const {
  double total = 0;
  for (std::size_t at = 0; at <= steps(); ++at) total += static_cast<double>(states(at));
  return total;
}

std::uint64_t BoardPlan::most_states() const {
  std::uint64_t most = 0;
  for (std::size_t at = 0; at <= steps(); ++at) most = std::max(most, states(at));
  return most;
}

std::vector<Arrival> BoardPlan::arrivals(std::size_t step, const State& state) const {
  const Step& taken = *schedule_.steps()[step];
  std::vector<Arrival> found;
  SourceFinder finder{frontier(), taken.level, state, found};
  for (const Move& move : taken.moves) {
    if (finder.may_lead_here(move)) finder.search(move, 0, layers_[step], 0);
  }
  return found;
}

std::unique_ptr<BoardPlan> narrowest_plan(const Cover& cover, const Motion* symmetry, Job& job,
                                          const BoardPlan::GoesOn& goes_on) {
  // The width of a frontier only hints at its states, so a long count first looks at other routes.
  constexpr double kStatesWorthALook = 3e8;
  constexpr double kStatesPerWork = 2000;
  const Route first = likeliest_route(cover, symmetry, job);
  auto best = std::make_unique<BoardPlan>(CellOrder(cover, first, symmetry), job, goes_on);
  if (!best->has_tilings() || best->total_states() < kStatesWorthALook) return best;

  const auto time_by_memory = [](const BoardPlan& plan) {
    return plan.total_states() * static_cast<double>(plan.most_states());
  };
  for (const Route& route : narrow_routes(cover, symmetry, job)) {
    if (route == first) continue;
    const auto most_work = static_cast<std::uint64_t>(std::min(
        best->total_states() / kStatesPerWork, 16 * static_cast<double>(best->frontier().work())));
    try {
      auto other = std::make_unique<BoardPlan>(CellOrder(cover, route, symmetry), job,
                                               BoardPlan::up_to(most_work));
      if (other->is_complete() && time_by_memory(*other) < time_by_memory(*best)) best.swap(other);
    } catch (const LimitError&) {
      continue;  // That route is no better.
    }
  }
  return best;
}

}  // namespace accrue::tile
