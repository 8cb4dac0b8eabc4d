// Brent's cycle search: each generation is compared with the first, and with one kept at the last
// power of two. That finds the period. Two runs a period apart then find where the cycle starts.

#include "life/identify/find_cycle.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <vector>

#include "life/cells/planes.hpp"
#include "life/engine.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

/// On a grid of triangles, a move must keep each cell pointing the same way, also across a seam.
bool keeps_parity(Offset move, const RuleSpec& rule) {
  if (!rule.neighbourhood.alternates()) return true;
  const bool crosses_odd_seam =
      rule.topology == Topology::kTorus &&
      ((move.dx != 0 && rule.grid.width % 2 != 0) || (move.dy != 0 && rule.grid.height % 2 != 0));
  return ((move.dx ^ move.dy) & 1) == 0 && !crosses_odd_seam;
}

/// Finds the shortest move between two patterns on a torus.
///
/// A move takes some chosen cell of the first onto a cell of the second, so there are only as many
/// candidates as cells. The shortest is tried in full. Where it fails, that place in either pattern
/// becomes a spot check, which rules out most other candidates at a glance: even in a fleet of like
/// ships, a few rounds leave only true moves. Each round is O(population), and stores no cells.
class TorusMatcher {
 public:
  TorusMatcher(const Pattern& from, const Pattern& to, const RuleSpec& rule)
      : from_(from), to_(to), rule_(rule) {
    from.for_each_run([&](const Run& run) { anchor_ = run; });
  }

  std::optional<Offset> shortest_move() {
    std::optional<Offset> move = shortest_candidate();
    while (move && !fits_everywhere(*move)) move = shortest_candidate();
    return move;
  }

 private:
  /// A cell of `from_`, and the cell of `to_` on which a false move put it.
  struct SpotCheck {
    Offset source;
    Offset target;
    std::uint8_t source_state;
    std::uint8_t target_state;
  };

  /// `value`, which is off by one `length` at most, brought among the `length` from `first`.
  static std::int64_t wrapped(std::int64_t value, std::int64_t first, std::int64_t length) {
    if (value < first) return value + length;
    return value - first >= length ? value - length : value;
  }

  [[nodiscard]] Offset shifted(Offset cell, Offset by) const {
    const Box& grid = rule_.grid;
    return {wrapped(cell.dx + by.dx, grid.x, grid.width),
            wrapped(cell.dy + by.dy, grid.y, grid.height)};
  }

  [[nodiscard]] bool passes_spot_checks(Offset move) const {
    return std::ranges::all_of(checks_, [&](const SpotCheck& check) {
      const Offset target = shifted(check.source, move);
      if (to_.at(target.dx, target.dy) != check.source_state) return false;
      const Offset source = shifted(check.target, {-move.dx, -move.dy});
      return from_.at(source.dx, source.dy) == check.target_state;
    });
  }

  [[nodiscard]] std::optional<Offset> shortest_candidate() const {
    const auto the_short_way = [](std::int64_t move, std::int64_t length) {
      return wrapped(move, -((length - 1) / 2), length);
    };
    const auto rank = [](Offset move) {
      return std::tuple(std::abs(move.dx) + std::abs(move.dy), -move.dx, -move.dy);
    };
    std::optional<Offset> best;
    to_.for_each_run([&](const Run& run) {
      if (run.state != anchor_.state) return;
      for (std::int64_t x = run.x; x < run.x + run.length; ++x) {
        const Offset move{the_short_way(x - anchor_.x, rule_.grid.width),
                          the_short_way(run.y - anchor_.y, rule_.grid.height)};
        if (best && rank(*best) < rank(move)) continue;
        if (keeps_parity(move, rule_) && passes_spot_checks(move)) best = move;
      }
    });
    return best;
  }

  /// Keeps the first few misfits as spot checks.
  bool fits_everywhere(Offset move) {
    constexpr std::size_t kChecksPerRound = 16;
    const std::size_t before = checks_.size();
    from_.for_each_run([&](const Run& run) {
      for (Offset source{run.x, run.y};
           source.dx < run.x + run.length && checks_.size() < before + kChecksPerRound;
           ++source.dx) {
        const Offset target = shifted(source, move);
        const std::uint8_t state = to_.at(target.dx, target.dy);
        if (state != run.state) checks_.push_back({source, target, run.state, state});
      }
    });
    // The newest go first, since they catch what got past the others.
    std::rotate(checks_.begin(), checks_.begin() + before, checks_.end());
    return checks_.size() == before;
  }

  const Pattern& from_;
  const Pattern& to_;
  const RuleSpec& rule_;
  Run anchor_;
  std::vector<SpotCheck> checks_;
};

// Brent's cycle search: each generation is compared with the first, and with one kept at the last
// power of two. That finds the period. Two runs a period apart then find where the cycle starts.

/// Pays for the patterns that are held beside the one being stepped, as if each were as large as
/// the largest so far.
class CopyAllowance {
 public:
  explicit CopyAllowance(runtime::MemoryBudget& budget) : budget_(budget) {}

  const Pattern& cover(const Pattern& pattern) {
    constexpr std::uint64_t kIdleCopies = 3;  // The start, a kept generation and a moved one.
    constexpr std::uint64_t kCopiesInAStep = 3;
    const std::uint64_t bytes = bytes_held(planes_of(pattern));
    if (bytes > largest_) {
      budget_.acquire(kIdleCopies * (bytes - largest_));
      largest_ = bytes;
    }
    budget_.require(kCopiesInAStep * bytes);
    return pattern;
  }

 private:
  runtime::MemoryBudget& budget_;
  std::uint64_t largest_ = 0;
};

Execution without_progress(Execution execution) {
  execution.on_progress = nullptr;
  return execution;
}

struct Snapshot {
  Pattern pattern;
  std::uint64_t population;
  std::uint64_t steps;
};

/// A copy of a universe, which counts its own steps.
class RunningCopy {
 public:
  RunningCopy(const Universe& start, const runtime::Job& job, CopyAllowance& allowance)
      : allowance_(&allowance),
        universe_(start.rule(), allowance.cover(start.pattern()),
                  without_progress(job.execution())),
        population_(start.pattern().population()),
        background_period_(spec_of(start.rule()).background_period()),
        first_(start.generation() % background_period_) {
    universe_.set_algorithm(Algorithm::kPlain);
    universe_.set_generation(first_);
  }

  void step(std::uint64_t generations = 1) {
    universe_.step(generations);
    population_ = allowance_->cover(pattern()).population();
  }

  [[nodiscard]] const Pattern& pattern() const { return universe_.pattern(); }
  [[nodiscard]] std::uint64_t population() const { return population_; }
  [[nodiscard]] std::uint64_t steps() const { return universe_.generation() - first_; }
  [[nodiscard]] Snapshot snapshot() const { return {pattern(), population_, steps()}; }

  [[nodiscard]] std::optional<Offset> move_from(const Pattern& earlier, std::uint64_t population,
                                                std::uint64_t steps_then) const {
    if (population != population_ || (steps() - steps_then) % background_period_ != 0)
      return std::nullopt;
    return move_between(earlier, pattern(), spec_of(universe_.rule()));
  }
  [[nodiscard]] bool repeats(const Snapshot& earlier) const {
    return move_from(earlier.pattern, earlier.population, earlier.steps).has_value();
  }

  /// A size that no unnoticed move changes.
  [[nodiscard]] std::uint64_t size() const {
    if (universe_.rule().topology() != Topology::kUnbounded) return population_;
    const Box box = pattern().box();
    return static_cast<std::uint64_t>(box.width) + static_cast<std::uint64_t>(box.height);
  }

 private:
  CopyAllowance* allowance_;
  Universe universe_;
  std::uint64_t population_;
  /// A blinking background makes odd generations unlike even ones.
  std::uint64_t background_period_;
  std::uint64_t first_;
};

/// Returns the period if the pattern repeats within `most` steps, and perhaps if it repeats later.
/// Returns 0 otherwise, or as soon as the pattern is gone for good or is given up.
std::uint64_t find_period(const Pattern& first, RunningCopy& copy, bool stays_empty,
                          std::uint64_t most, const GivesUp& gives_up, const runtime::Job& job) {
  const std::uint64_t first_population = copy.population();
  Snapshot kept = copy.snapshot();
  std::uint64_t largest = copy.size();
  std::uint64_t largest_since = 0;
  while (copy.steps() < most) {
    if (stays_empty && copy.population() == 0) return 0;
    job.report({"generation", copy.steps(), most});
    copy.step();
    if (copy.repeats(kept)) return copy.steps() - kept.steps;
    if (copy.move_from(first, first_population, 0)) return copy.steps();
    if (gives_up(copy.pattern(), copy.population())) return 0;
    if (std::has_single_bit(copy.steps())) kept = copy.snapshot();
    if (const std::uint64_t size = copy.size(); size > largest) {
      largest = size;
      largest_since = copy.steps();
    }
  }
  if (stays_empty && copy.population() == 0) return 0;

  // A cycle may have closed unseen. If so, the last generation is in it, and has been met before:
  // for a pattern that is still growing, only just before.
  const std::uint64_t longest = copy.size() == largest ? most - largest_since : most;
  kept = copy.snapshot();
  for (std::uint64_t period = 1; period <= longest; ++period) {
    job.report({"checking period", period, longest});
    copy.step();
    if (copy.repeats(kept)) return period;
  }
  return 0;
}

Identity::Kind kind_of(const RunningCopy& settled, std::uint64_t period, Offset move) {
  if (move != Offset{}) return Identity::Kind::kSpaceship;
  if (period > 1) return Identity::Kind::kOscillator;
  return settled.population() > 0 ? Identity::Kind::kStillLife : Identity::Kind::kDies;
}

}  // namespace

std::optional<Offset> move_between(const Pattern& from, const Pattern& to, const RuleSpec& rule) {
  if (from == to) return Offset{};
  if (rule.topology == Topology::kPlane) return std::nullopt;
  if (rule.topology == Topology::kTorus) return TorusMatcher(from, to, rule).shortest_move();

  const Box before = from.box();
  const Box after = to.box();
  const Offset move{after.x - before.x, after.y - before.y};
  if (moved(before, move) != after || !keeps_parity(move, rule)) return std::nullopt;
  return from.moved_by(move.dx, move.dy) == to ? std::optional(move) : std::nullopt;
}

Identity identify_unless(const GivesUp& gives_up, const Universe& start,
                         std::uint64_t max_generations, const Execution& execution) {
  runtime::Job job(execution, "identifying this pattern");
  CopyAllowance allowance(job.budget());
  const Lattice lattice = start.rule().lattice();
  const bool stays_empty = !spec_of(start.rule()).fills_empty_space;
  RunningCopy ahead(start, job, allowance);
  const std::uint64_t period =
      find_period(start.pattern(), ahead, stays_empty, max_generations, gives_up, job);
  if (period == 0) {
    if (!stays_empty || ahead.population() > 0 || ahead.steps() > max_generations) return {};
    return {.kind = Identity::Kind::kDies,
            .settles_at = generation_after(start.generation(), ahead.steps()),
            .lattice = lattice};
  }

  RunningCopy behind(start, job, allowance);
  if (ahead.steps() != period) {
    ahead = RunningCopy(start, job, allowance);
    ahead.step(period);
  }
  for (; ahead.steps() <= max_generations; ahead.step(), behind.step()) {
    job.report({"finding the start of the cycle, generation", behind.steps()});
    if (const auto move = ahead.move_from(behind.pattern(), behind.population(), behind.steps())) {
      const Identity::Kind kind = kind_of(behind, period, *move);
      return {kind,     kind == Identity::Kind::kDies ? 0 : period,           move->dx,
              move->dy, generation_after(start.generation(), behind.steps()), lattice};
    }
  }
  return {};
}

}  // namespace accrue::life
