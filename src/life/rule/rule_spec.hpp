#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/life/rule.hpp"
#include "life/rule/neighbourhood.hpp"
#include "life/rule/notation.hpp"

namespace accrue::life {

/// A rule as the kernels need it. A cell's *sum* is that of weight times state weight over
/// `neighbourhood`; whether the notation counted the centre is already folded into `survival`.
struct RuleSpec {
  std::string text;
  int range = 1;
  int states = 2;
  Topology topology = Topology::kUnbounded;
  Box grid;
  Neighbourhood neighbourhood;
  /// What was read, for spelling the rule again with other counts.
  Notation notation;
  /// A weight for each state. Empty for the usual ones: 1 for state 1, and 0 for the others.
  std::vector<int> state_weights;
  /// The sums that can occur.
  CountRange possible;
  /// The sums on which the rule says that a cell is born, and stays.
  CountSet stated_birth;
  CountSet stated_survival;
  /// Those that the kernels apply. They differ from the stated ones only with birth on 0 in an
  /// unbounded universe, whose patterns hold the cells that differ from the background.
  CountSet birth;
  CountSet survival;
  /// If that background blinks, the rule for the step from an odd generation.
  std::shared_ptr<const RuleSpec> odd_rule;
  /// What `text` adds to the weight that the table has for its centre: -1, 0 or 1.
  int centre_correction = 0;
  /// See `marking_states`.
  int marking_states = 0;
  /// Whether cells can be born far from any live one, so that the whole grid must be stepped.
  bool fills_empty_space = false;
  /// How far a pattern's box can grow on each side in one step.
  std::int64_t growth = 0;

  /// Whether the cells that a pattern leaves out are alive in that generation.
  [[nodiscard]] bool has_live_background(std::uint64_t generation) const {
    return birth != stated_birth && (!odd_rule || generation % 2 != 0);
  }
  /// Cells can be compared only with those a multiple of this many generations away.
  [[nodiscard]] int background_period() const { return odd_rule ? 2 : 1; }
};

struct detail::RuleAccess {
  static const RuleSpec& spec(const Rule& rule) { return *rule.spec_; }
};

[[nodiscard]] inline const RuleSpec& spec_of(const Rule& rule) {
  return detail::RuleAccess::spec(rule);
}

/// Whether a cell's fate follows from the live ones among the three by three around it.
[[nodiscard]] inline bool fits_rows(const RuleSpec& rule) {
  return rule.range == 1 && rule.state_weights.empty() && !rule.neighbourhood.alternates();
}

/// Throws InputError.
[[nodiscard]] RuleSpec parse_rule(std::string_view typed);

/// The same rule with a sum for each arrangement of its neighbours, if it counts the nearest four,
/// six or eight. Any other rule is returned as it is.
[[nodiscard]] RuleSpec as_non_totalistic(const RuleSpec& rule);

/// The sums on which a rule of this neighbourhood could say that a cell is born, and stays.
[[nodiscard]] CountRange birth_sums(const RuleSpec& rule);
[[nodiscard]] CountRange survival_sums(const RuleSpec& rule);

/// The same rule and grid with birth and survival on other such sums: in HROT notation, or if
/// it is non-totalistic, with Hensel's letters or else as a MAP.
[[nodiscard]] std::string spell_with(const RuleSpec& rule, const CountSet& birth,
                                     const CountSet& survival);

/// For a rule that ends in History or Super, the states that its patterns are written in, of which
/// the odd ones are alive. 0 for any other text.
[[nodiscard]] int marking_states(std::string_view typed);

/// Puts the rule on a grid with these sides, unless it is to be unbounded. Throws InputError.
void set_grid(RuleSpec& rule, Topology topology, Offset sides);

/// Throws InputError unless the live cells in `box` lie on the grid.
void require_on_grid(const RuleSpec& rule, const Box& box);

/// Throws InputError unless the rule has this state.
void require_state_exists(const RuleSpec& rule, int state);

/// A box that holds a pattern now in `box` for `generations` steps. On a torus it is either the
/// whole grid, or so far inside that no neighbourhood wraps.
[[nodiscard]] Box future_box(const RuleSpec& rule, const Box& box, std::int64_t generations);

}  // namespace accrue::life
