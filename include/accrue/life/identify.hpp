#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// What a pattern does in the long run. What does not apply to its kind is empty or 0.
struct Identity {
  enum class Kind { kUnknown, kDies, kStillLife, kOscillator, kSpaceship };
  enum class Growth { kUnknown, kLinear, kQuadratic };

  Kind kind = Kind::kUnknown;
  /// The least number of steps after which the cells repeat, perhaps moved.
  std::uint64_t period = 0;
  /// The move in one period. On a torus, the shortest move that fits.
  std::int64_t dx = 0;
  std::int64_t dy = 0;
  /// The first generation inside the cycle, or the first empty one.
  std::uint64_t settles_at = 0;
  /// The rule's, by whose geometry `speed` names the move.
  Lattice lattice = Lattice::kSquare;

  /// Of the cycle as one object. On a grid, only if it runs the same without the grid.
  std::string apgcode{};
  /// Over the cycle. Heat is the mean number of cells that change their state in a step.
  std::uint64_t min_population = 0;
  std::uint64_t max_population = 0;
  double heat = 0;
  /// In HROT notation. Every generation from the start is the same in just those rules that have
  /// all the counts of the first, and none that the second lacks. Both are empty for a rule with
  /// over 2^26 possible counts.
  std::string min_rule{};
  std::string max_rule{};

  /// How the population of an unknown pattern without a grid has grown. It is no proof.
  Growth growth = Growth::kUnknown;
  /// The generation in which it was given up as an explosion, if it was.
  std::optional<std::uint64_t> explodes_at{};

  /// A spaceship's speed, such as "c/4 diagonal" or "(2,1)c/6 oblique". Empty for the others.
  [[nodiscard]] std::string speed() const;

  /// The same behaviour: it compares the members up to `settles_at`.
  friend bool operator==(const Identity& a, const Identity& b) {
    return a.kind == b.kind && a.period == b.period && a.dx == b.dx && a.dy == b.dy &&
           a.settles_at == b.settles_at;
  }
};

/// "unknown", "dies", "still life", "oscillator" or "spaceship".
[[nodiscard]] std::string_view name_of(Identity::Kind kind);
/// "linear" or "quadratic", and empty for an unknown growth.
[[nodiscard]] std::string_view name_of(Identity::Growth growth);

struct IdentifyOptions {
  /// Whether to go on with quadratic growth that has passed the default limit of `SettleLimits`.
  bool keeps_going = false;
  /// Whether to run the pattern once more, for its apgcode, populations, heat and rules.
  bool measures = true;
};

/// Runs a copy of `start` until it dies or repeats. The kind is unknown if neither happens within
/// `max_generations` steps, or if it explodes. Repeats are found by comparing cells, never hashes.
/// Takes a few times as many steps as the first repeat does, and holds six patterns at most.
/// Throws as `Universe::step`, also if it would settle after generation 2^64 - 1.
[[nodiscard]] Identity identify(const Universe& start, std::uint64_t max_generations = 10'000,
                                const IdentifyOptions& options = {},
                                const Execution& execution = {});

}  // namespace accrue::life
