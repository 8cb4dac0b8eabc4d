#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/life/identify.hpp"

namespace accrue::life {

/// The rules with all the counts of `min_rule`, and none that `max_rule` lacks.
struct RuleSearch {
  /// An end that is not given is the one that `identify` finds for the pattern.
  std::optional<Rule> min_rule{};
  std::optional<Rule> max_rule{};
  /// If there are more than this many, `seed` picks which are tried. None is tried twice.
  std::uint64_t count = 1000;
  std::uint64_t seed = 1;
  std::uint64_t max_generations = 1000;
};

struct RuleFind {
  /// In HROT notation, or if it is non-totalistic, in Hensel's or as a MAP.
  std::string rule;
  /// Its members go as far as `apgcode`.
  Identity identity;
};

struct RuleFinds {
  /// There are 2 to this power rules between the two.
  std::uint64_t free_counts = 0;
  std::uint64_t tried = 0;
  /// Where the pattern is or becomes a spaceship or an oscillator, in the order tried.
  std::vector<RuleFind> finds{};
};

/// Identifies the cells of `start` in each rule, giving up where they spread to 4 times their side
/// plus 32 times the range. If it throws, `found` has the first so many rules. Throws InputError if
/// an end is missing and cannot be found, if the two differ in more than their counts, if
/// `min_rule` has a count that `max_rule` lacks, or if the cells do not fit them; LimitError and
/// Cancelled.
void search_rules(const Universe& start, const RuleSearch& plan, RuleFinds& found,
                  const Execution& execution = {});

}  // namespace accrue::life
