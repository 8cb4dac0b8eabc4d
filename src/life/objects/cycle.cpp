#include "life/objects/cycle.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "life/objects/clusters.hpp"

namespace accrue::life {
namespace {

Runs turned(RunSpan runs, const Orientation& turn) {
  Runs cells;
  for (const Run& run : runs) {
    for (std::int64_t x = run.x; x < run.x + run.length; ++x) {
      const Offset image = turn({x, run.y});
      cells.push_back({image.dx, image.dy, 1, run.state});
    }
  }
  tidy(cells);
  return cells;
}

/// An order of shapes that takes no notice of where they are.
bool shape_precedes(const Runs& a, const Runs& b, bool on_triangles) {
  const auto from_first_of = [&](const Runs& runs) {
    return [&first = runs.front(), on_triangles](const Run& run) {
      return std::tuple(run.y - first.y, run.x - first.x, run.length, run.state,
                        on_triangles && ((run.x ^ run.y) & 1) != 0);
    };
  };
  return std::ranges::lexicographical_compare(a, b, {}, from_first_of(a), from_first_of(b));
}

}  // namespace

Runs Cycle::at(std::int64_t steps) const {
  const std::int64_t laps = steps / period();
  Runs cells;
  append_moved(cells, phases[steps % period()], {laps * move.dx, laps * move.dy});
  return cells;
}

Cycle shortened(Cycle cycle, const RuleSpec& rule) {
  const std::vector<Runs>& phases = cycle.phases;
  for (std::int64_t period = rule.background_period(); period < cycle.period();
       period += rule.background_period()) {
    if (cycle.period() % period == 0 &&
        have_one_shape(phases[0], phases[period], rule.neighbourhood.alternates())) {
      cycle.move = move_of_first(phases[0], phases[period]);
      cycle.phases.resize(period);
    }
  }
  return cycle;
}

std::vector<Cycle> parts_of(const Cycle& cycle, Offset reach) {
  std::vector<std::size_t> firsts{0};  // The runs of all phases are numbered in one series.
  for (const Runs& phase : cycle.phases) firsts.push_back(firsts.back() + phase.size());
  DisjointSets sets(firsts.back());

  Clusters clusters;
  Runs both;
  std::vector<std::size_t> numbers;
  std::vector<std::size_t> leaders;
  for (std::int64_t phase = 0; phase < cycle.period(); ++phase) {
    const Runs& now = cycle.phases[phase];
    const Runs next = cycle.at(phase + 1);
    both.clear();
    numbers.clear();
    for (std::size_t a = 0, b = 0; a < now.size() || b < next.size();) {
      const bool is_now = b == next.size() || (a < now.size() && kReadingOrder(now[a], next[b]));
      both.push_back(is_now ? now[a] : next[b]);
      numbers.push_back(is_now ? firsts[phase] + a++ : firsts[(phase + 1) % cycle.period()] + b++);
    }
    clusters.find(both, reach);
    leaders.resize(clusters.size());
    for (std::size_t i = 0; i < both.size(); ++i) leaders[clusters.cluster_of(i)] = numbers[i];
    for (std::size_t i = 0; i < both.size(); ++i) {
      sets.join(leaders[clusters.cluster_of(i)], numbers[i]);
    }
  }

  std::vector<Cycle> parts(sets.number(numbers),
                           {std::vector<Runs>(cycle.phases.size()), cycle.move});
  for (std::size_t phase = 0, number = 0; phase < cycle.phases.size(); ++phase) {
    for (const Run& run : cycle.phases[phase]) {
      parts[numbers[number++]].phases[phase].push_back(run);
    }
  }
  return parts;
}

Cycle standard_form(const Cycle& cycle, const RuleSpec& rule,
                    const std::vector<Orientation>& orientations) {
  Runs least;
  std::int64_t first = 0;
  Orientation best;
  std::uint64_t fewest = UINT64_MAX;
  for (std::int64_t phase = 0; phase < cycle.period(); phase += rule.background_period()) {
    fewest = std::min(fewest, population_of(cycle.phases[phase]));
  }
  for (std::int64_t phase = 0; phase < cycle.period(); phase += rule.background_period()) {
    if (population_of(cycle.phases[phase]) > fewest) continue;
    for (const Orientation& turn : orientations) {
      Runs form = turned(cycle.phases[phase], turn);
      if (least.empty() || shape_precedes(form, least, rule.neighbourhood.alternates())) {
        least = std::move(form);
        first = phase;
        best = turn;
      }
    }
  }
  Cycle standard{.move = move_of_first(least, turned(cycle.at(first + cycle.period()), best))};
  for (std::int64_t steps = 0; steps < cycle.period(); ++steps) {
    standard.phases.push_back(turned(cycle.at(first + steps), best));
  }
  return standard;
}

}  // namespace accrue::life
