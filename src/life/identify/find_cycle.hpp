// The parts of `identify`, which a search of rules also uses.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "accrue/life/identify.hpp"
#include "accrue/life/pattern.hpp"
#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// The shortest move that takes `from` onto `to` and that the rule cannot notice, if there is one.
/// The two have the same population. Near the edge of a plane only standing still goes unnoticed.
[[nodiscard]] std::optional<Offset> move_between(const Pattern& from, const Pattern& to,
                                                 const RuleSpec& rule);

/// Is shown the cells and their number after each step of the first run, until a repeat is seen.
using GivesUp = std::function<bool(const Pattern& cells, std::uint64_t population)>;

/// The members of an Identity up to `lattice`. The kind is also unknown if it `gives_up`.
[[nodiscard]] Identity identify_unless(const GivesUp& gives_up, const Universe& start,
                                       std::uint64_t max_generations, const Execution& execution);

/// The apgcode of the cycle that `identity` found for `start`. Empty if there is none, or if it
/// does not run the same without its grid. Takes `settles_at` steps and up to three periods.
[[nodiscard]] std::string apgcode_of(const Universe& start, const Identity& identity,
                                     const Execution& execution);

}  // namespace accrue::life
