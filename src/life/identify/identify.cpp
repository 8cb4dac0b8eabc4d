// Brent's cycle search: each generation is compared with the first, and with one kept at the last
// power of two. That finds the period. Two runs a period apart then find where the cycle starts.

#include "life/identify/identify.hpp"

#include <bit>
#include <optional>

#include "life/cells/planes.hpp"
#include "life/engine.hpp"
#include "life/identify/displacement.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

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

Identity identify(const Universe& start, std::uint64_t max_generations,
                  const Execution& execution) {
  const auto never = [](const Pattern&, std::uint64_t) { return false; };
  return identify_unless(never, start, max_generations, execution);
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
