// Brent's cycle search: each generation is compared with the first, and with one kept at the last
// power of two. That finds the period. Two runs a period apart then find where the cycle starts.

#include "accrue/life/identify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "life/cells/planes.hpp"
#include "life/identify/likeness.hpp"
#include "runtime/checkpoint.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::life {
namespace {

// The start, a kept generation and a moved one, beside the three that a step holds.
constexpr std::uint64_t kCopiesHeld = 6;

struct Snapshot {
  Pattern pattern;
  std::uint64_t population;
  std::uint64_t steps;
};

/// A copy of a universe, whose generation counts its own steps.
class Walker {
 public:
  Walker(const Universe& start, const Execution& execution)
      : budget_(std::make_unique<runtime::MemoryBudget>(execution, "identifying this pattern")),
        universe_(start.rule(), afforded(start.pattern()),
                  {execution.threads, execution.simd, execution.max_memory, {}, execution.cancel}),
        population_(start.pattern().population()) {}

  void step(std::uint64_t generations = 1) {
    universe_.step(generations);
    population_ = afforded(pattern()).population();
  }

  [[nodiscard]] const Pattern& pattern() const { return universe_.pattern(); }
  [[nodiscard]] std::uint64_t population() const { return population_; }
  [[nodiscard]] std::uint64_t steps() const { return universe_.generation(); }
  [[nodiscard]] Snapshot snapshot() const { return {pattern(), population_, steps()}; }

  [[nodiscard]] std::optional<Offset> move_from(const Pattern& earlier,
                                                std::uint64_t population) const {
    if (population != population_) return std::nullopt;
    return move_between(earlier, pattern(), spec_of(universe_.rule()));
  }
  [[nodiscard]] bool repeats(const Snapshot& earlier) const {
    return move_from(earlier.pattern, earlier.population).has_value();
  }

  /// A size that no unnoticed move changes.
  [[nodiscard]] std::uint64_t size() const {
    if (universe_.rule().topology() != Topology::kUnbounded) return population_;
    const Box box = pattern().box();
    return static_cast<std::uint64_t>(box.width) + static_cast<std::uint64_t>(box.height);
  }

 private:
  [[nodiscard]] const Pattern& afforded(const Pattern& pattern) const {
    budget_->require(kCopiesHeld * bytes_held(planes_of(pattern)));
    return pattern;
  }

  std::unique_ptr<runtime::MemoryBudget> budget_;
  Universe universe_;
  std::uint64_t population_;
};

/// Returns the period if the pattern repeats within `most` steps, and perhaps if it repeats later.
/// Returns 0 otherwise, or as soon as the pattern is gone for good.
std::uint64_t find_period(const Pattern& first, Walker& walker, bool stays_empty,
                          std::uint64_t most, const Execution& execution) {
  const std::uint64_t first_population = walker.population();
  Snapshot kept = walker.snapshot();
  std::uint64_t largest = walker.size();
  std::uint64_t largest_since = 0;
  while (walker.steps() < most) {
    if (stays_empty && walker.population() == 0) return 0;
    runtime::checkpoint(execution, {"generation", walker.steps(), most});
    walker.step();
    if (walker.repeats(kept)) return walker.steps() - kept.steps;
    if (walker.move_from(first, first_population)) return walker.steps();
    if (std::has_single_bit(walker.steps())) kept = walker.snapshot();
    if (const std::uint64_t size = walker.size(); size > largest) {
      largest = size;
      largest_since = walker.steps();
    }
  }
  if (stays_empty && walker.population() == 0) return 0;

  // A cycle may have closed unseen. If so, the last generation is in it, and has been met before:
  // for a pattern that is still growing, only just before.
  const std::uint64_t longest = walker.size() == largest ? most - largest_since : most;
  kept = walker.snapshot();
  for (std::uint64_t period = 1; period <= longest; ++period) {
    runtime::checkpoint(execution, {"checking period", period, longest});
    walker.step();
    if (walker.repeats(kept)) return period;
  }
  return 0;
}

Identity::Kind kind_of(const Walker& settled, std::uint64_t period, Offset move) {
  if (move != Offset{}) return Identity::Kind::kSpaceship;
  if (period > 1) return Identity::Kind::kOscillator;
  return settled.population() > 0 ? Identity::Kind::kStillLife : Identity::Kind::kDies;
}

}  // namespace

Identity identify(const Universe& start, std::uint64_t max_generations,
                  const Execution& execution) {
  const bool stays_empty = !spec_of(start.rule()).fills_the_void;
  Walker ahead(start, execution);
  const std::uint64_t period =
      find_period(start.pattern(), ahead, stays_empty, max_generations, execution);
  if (period == 0) {
    if (!stays_empty || ahead.population() > 0 || ahead.steps() > max_generations) return {};
    return {.kind = Identity::Kind::kDies, .settles_at = start.generation() + ahead.steps()};
  }

  Walker behind(start, execution);
  if (ahead.steps() != period) {
    ahead = Walker(start, execution);
    ahead.step(period);
  }
  for (; ahead.steps() <= max_generations; ahead.step(), behind.step()) {
    runtime::checkpoint(execution, {"finding the start of the cycle, generation", behind.steps()});
    if (const auto move = ahead.move_from(behind.pattern(), behind.population())) {
      const Identity::Kind kind = kind_of(behind, period, *move);
      return {kind, kind == Identity::Kind::kDies ? 0 : period, move->dx, move->dy,
              start.generation() + behind.steps()};
    }
  }
  return {};
}

std::string Identity::speed() const {
  if (kind != Kind::kSpaceship) return "";
  const auto far = static_cast<std::uint64_t>(std::max(std::abs(dx), std::abs(dy)));
  const auto near = static_cast<std::uint64_t>(std::min(std::abs(dx), std::abs(dy)));
  if (near != 0 && near != far) return fmt::format("({},{})c/{} oblique", far, near, period);
  const std::uint64_t common = std::gcd(far, period);
  return fmt::format("{}c{} {}", far == common ? "" : std::to_string(far / common),
                     period == common ? "" : fmt::format("/{}", period / common),
                     near == 0 ? "orthogonal" : "diagonal");
}

}  // namespace accrue::life
