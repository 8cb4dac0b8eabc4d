#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/life/identify.hpp"

namespace accrue::life {

/// How the population of a pattern that does not repeat has grown. It is a measurement, no proof.
enum class Growth { kUnknown, kLinear, kQuadratic };

/// All that is told of a pattern. What does not apply to it is empty or 0.
struct Profile {
  Identity identity;
  /// Of the cycle as one object. On a grid, only if it runs the same without the grid.
  std::string apgcode;
  /// Over the cycle. Heat is the mean number of cells that change their state in a step.
  std::uint64_t min_population = 0;
  std::uint64_t max_population = 0;
  double heat = 0;
  /// In HROT notation. Every generation from the start is the same in just those rules that have
  /// all the counts of the first, and none that the second lacks. Not for over 2^26 possible
  /// counts.
  std::string min_rule;
  std::string max_rule;
  /// Only for an unknown kind, and without a grid.
  Growth growth = Growth::kUnknown;
  /// The generation in which it was given up as an explosion, if it was.
  std::optional<std::uint64_t> explodes_at;
};

struct ProfileLimits {
  std::uint64_t max_generations = 10'000;
  /// Whether to give up on quadratic growth once it passes the default of `SettleLimits`.
  bool stops_explosions = true;
};

/// As `identify`, and then runs the pattern once more, to the end of its first cycle.
[[nodiscard]] Profile profile(const Universe& start, const ProfileLimits& limits = {},
                              const Execution& execution = {});

/// Rules with all the counts of `min_rule`, and none that `max_rule` lacks.
struct RuleSearch {
  Rule min_rule = Rule();
  Rule max_rule = Rule();
  /// If there are more than this many, `seed` picks which are tried. None is tried twice.
  std::uint64_t count = 1000;
  std::uint64_t seed = 1;
  std::uint64_t max_generations = 1000;
};

struct RuleFind {
  /// In HROT notation.
  std::string rule;
  Identity identity;
  std::string apgcode;
};

struct RuleFinds {
  /// There are 2 to this power rules between the two.
  std::uint64_t free_counts = 0;
  std::uint64_t tried = 0;
  /// Where the pattern is or becomes a spaceship or an oscillator, in the order tried.
  std::vector<RuleFind> finds;
};

/// Identifies `pattern` in each rule, giving up where it spreads to 4 times its side plus 32 times
/// the range. If it throws, `found` has the first so many rules. Threads change no result.
/// Throws InputError if the two differ in more than their counts, if `min_rule` has a count that
/// `max_rule` lacks, or if the pattern does not fit them; LimitError and Cancelled.
void search_rules(const Pattern& pattern, const RuleSearch& plan, RuleFinds& found,
                  const Execution& execution = {});

}  // namespace accrue::life
