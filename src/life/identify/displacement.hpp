#pragma once

#include <optional>

#include "accrue/life/pattern.hpp"
#include "life/rule/rule_spec.hpp"

namespace accrue::life {

/// The shortest move that takes `from` onto `to` and that the rule cannot notice, if there is one.
/// The two have the same population. Near the edge of a plane only standing still goes unnoticed.
[[nodiscard]] std::optional<Offset> move_between(const Pattern& from, const Pattern& to,
                                                 const RuleSpec& rule);

}  // namespace accrue::life
